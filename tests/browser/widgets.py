"""The controls as they are found on a page: reading them, and changing them at random."""

from dataclasses import dataclass

# Whatever takes input in the sidebar must be of a kind here, or finding the controls fails.
_FIND = """() => {
    const text = (e) => e.textContent.trim();
    const all = (e, selector) => [...e.querySelectorAll(selector)];
    const ticked = (e) => all(e, ":checked").map((input) => text(input.closest("label")));
    const kinds = {
        number: [".number-field", (e) => [e.ariaLabel, Number(e.value)]],
        slider: ["[type=range]", (e) => [e.ariaLabel, Number(e.value)]],
        select: ["select", (e) => [e.ariaLabel, e.value ? text(e.selectedOptions[0]) : null]],
        radio: ["fieldset:has([type=radio])", (e) => [text(e.firstChild), ticked(e)[0]]],
        multiselect: ["fieldset", (e) => [text(e.firstChild), ticked(e).sort()]],
        toggle: ["[type=checkbox]:not(fieldset *)", (e) => [text(e.parentElement), e.checked]],
        file: ["button:has(+ [type=file])", (e) => [text(e), null]],
        button: ["button:not([data-hand-out])", (e) => [text(e), null]],
        tab: ["details[name]:not([open]) > summary", (e) => [text(e), null]],
        chart: [".js-plotly-plot", () => ["chart", null]],
    };
    const known = Object.values(kinds).map(([selector]) => selector).join();
    const shown = (selector) => all(document, `.form :is(${selector}), .js-plotly-plot`)
        .filter((e) => e.checkVisibility());
    const strange = shown("input, button, select, textarea")
        .find((e) => !e.closest(`${known}, [data-hand-out]`));
    if (strange) throw new Error(`a control of an unknown kind: ${strange.outerHTML}`);
    all(document, "[data-found]").forEach((e) => e.removeAttribute("data-found"));
    return shown(known).map((e, at) => {
        e.dataset.found = at;
        const [kind, [, read]] = Object.entries(kinds).find(([, [is]]) => e.matches(is));
        const [label, value] = read(e);
        const section = e.closest("details[name][open]")?.firstChild.textContent ?? "";
        return { kind, label, section, value, at };
    });
}"""
_HAS_RUNS = "plot => plot.data.some((series) => series.customdata)"


@dataclass(frozen=True)
class Widget:
    kind: str
    label: str
    section: str  # the tab that it is in
    value: object
    at: int

    @property
    def name(self):
        return self.section, self.label

    def on(self, tab):
        return tab.page.locator(f'[data-found="{self.at}"]')


def find(tab):
    """All that are on the page, once every folded section is open."""
    folded = tab.page.locator(
        ":is(.form, [data-testid=stExpander]) details:not([open], [name]) > summary"
    )
    while folded.count():
        folded.first.click()
        tab.settle()
    return [Widget(**found) for found in tab.page.evaluate(_FIND)]


def change(tab, widget, rng, wanted=None):
    """Give it the `wanted` title, or else any other value. Returns what it should then show."""
    element, value = widget.on(tab), None

    def another(choices):
        titles = [title.strip() for title in choices.all_text_contents()]
        return wanted or rng.choice([title for title in titles if title != widget.value])

    match widget.kind:
        case "number":
            value = rng.choice([n for n in (3, 7, 12, 30) if n != widget.value])
            element.fill(str(value))
            tab.keys(rng.choice(["Enter", "Tab"]))
        case "slider":
            element.click()  # in the middle, where no slider starts
            value = float(element.input_value())
        case "select":
            element.select_option(label=(value := another(element.locator("option:enabled"))))
        case "radio":
            element.get_by_text(value := another(element.locator("label")), exact=True).click()
        case "toggle":
            element.click()
            value = not widget.value
        case "multiselect":
            element.get_by_text(widget.value[-1], exact=True).click()
            value = widget.value[:-1]
        case "chart" if element.evaluate(_HAS_RUNS):
            element.scroll_into_view_if_needed()
            tab.settle()
            element.locator(".point").nth(30).hover(force=True)
            element.locator(".point").nth(30).click(force=True)
        case "button" | "tab":
            element.click()
    tab.settle()
    return value
