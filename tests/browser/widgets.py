"""Streamlit's widgets as they are found on a page: reading them, and changing them at random."""

from dataclasses import dataclass

# Whatever takes input outside the stage must be of a kind here, or finding the widgets fails.
_FIND = """() => {
    const text = (e) => e.textContent.trim();
    const all = (e, selector) => [...e.querySelectorAll(selector)];
    const input = (e) => e.querySelector("input");
    const none = () => null;
    const values = {
        stNumberInput: (e) => Number(input(e).value),
        stSlider: (e) => Number(input(e).value),
        stSelectbox: (e) => input(e).value.trim() || null,
        stRadio: (e) => text(e.querySelector("input:checked").closest("label")),
        stCheckbox: (e) => input(e).checked,
        stMultiSelect: (e) => all(e, "[data-tag]").map(text),
        stButton: none, stFileUploader: none, stDataFrame: none, stPlotlyChart: none,
    };
    const kinds = Object.keys(values).map((kind) => `[data-testid=${kind}]`).join();
    const roots = all(document, "[data-testid=stSidebarUserContent], [data-testid=stMain]");
    const within = (selector) => roots.flatMap((root) => all(root, selector))
        .filter((e) => e.checkVisibility() && !e.closest("[data-testid=stage]"));
    const known = `${kinds}, [role=tab], .hand-outs, [data-testid=stCode]`;
    const strange = within("input, button, select, textarea").find((e) => !e.closest(known));
    if (strange) throw new Error(`a widget of an unknown kind: ${strange.outerHTML}`);
    all(document, "[data-found]").forEach((e) => e.removeAttribute("data-found"));
    return within(`${kinds}, [role=tab][aria-selected=false]`).map((e, at) => {
        e.dataset.found = at;
        const kind = e.matches("[role=tab]") ? "tab" : e.dataset.testid;
        const label = e.querySelector("[data-testid=stWidgetLabel]");
        const name = label ? text(label) : ["tab", "stButton"].includes(kind) ? text(e)
            : e.closest("details")?.querySelector("summary p").textContent
                ?? String(within(`[data-testid=${kind}]`).indexOf(e));
        const tabs = e.closest("[role=tabpanel]")?.closest("[data-testid=stTabs]");
        const section = tabs ? text(tabs.querySelector("[aria-selected=true]")) : "";
        return { kind, label: name, section, value: values[kind]?.(e) ?? null, at };
    });
}"""
_HAS_RUNS = "plot => plot.data.some((series) => series.customdata)"
_SCROLL_ROUND = """menu => {
    const isAtEnd = menu.scrollTop + menu.clientHeight >= menu.scrollHeight;
    menu.scrollTop = isAtEnd ? 0 : menu.scrollTop + 100;
}"""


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
    folded = tab.page.locator("[data-testid=stExpander] details:not([open]) > summary")
    while folded.count():
        folded.first.click()
        tab.settle()
    return [Widget(**found) for found in tab.page.evaluate(_FIND)]


def change(tab, widget, rng, wanted=None):
    """Give it the `wanted` value or title, or else any other. Returns what it should then show."""
    element, page = widget.on(tab), tab.page
    options = page.get_by_role("listbox").get_by_role("option")

    def click_one(choices):
        choices.first.wait_for()
        titles = choices.all_inner_texts()
        others = [title for title in titles if title not in (widget.value, "Select all")]
        title = wanted or rng.choice(others)
        choices.nth(titles.index(title)).click()
        return title

    if widget.kind == "stPlotlyChart" and not element.locator(".js-plotly-plot").evaluate(
        _HAS_RUNS
    ):
        return None  # it only shows

    with tab.reporting():
        match widget.kind:
            case "stNumberInput":
                value = rng.choice([n for n in (3, 7, 12, 30) if n != widget.value])
                element.locator("input").fill(str(value))
                tab.keys(rng.choice(["Enter", "Tab"]))
                return value
            case "stSlider":
                element.click()  # in the middle, where no slider starts
                return float(element.locator("input").input_value())
            case "stSelectbox":
                tab.open_menu(element.get_by_role("combobox"))
                if wanted:  # a long list holds only the options in view
                    _scroll_to(tab, wanted)
                return click_one(options)
            case "stRadio":
                return click_one(element.get_by_role("radiogroup").locator("label"))
            case "stCheckbox":
                element.locator("label").click()
                return not widget.value
            case "stMultiSelect":
                element.locator("[data-tag] button").last.click()
                return widget.value[:-1]
            case "stPlotlyChart":
                element.scroll_into_view_if_needed()
                tab.settle()
                element.locator(".point").nth(30).hover(force=True)
                element.locator(".point").nth(30).click(force=True)
            case "stButton":
                element.get_by_role("button").first.click()
            case "tab":
                element.click()
            case kind:
                raise NotImplementedError(kind)
    return None


def _scroll_to(tab, title):
    menu = tab.page.get_by_role("listbox")
    option = menu.get_by_role("option", name=title, exact=True)
    tab.until(lambda: option.count() or menu.evaluate(_SCROLL_ROUND), title)
