// Steps a stage through all its frames, and gives the words of each. Run by test_transcripts.py.

(stage) => {
  const { player } = stage.shared;
  const all = (selector) => [...stage.element.querySelectorAll(selector)];
  const lines = (element) =>
    (element.innerText ?? element.textContent)
      .split("\n")
      .map((line) => line.replace(/\s+/g, " ").trim())
      .filter(Boolean);
  const shown = (selector) =>
    all(selector).filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const inLine = (selector) => [shown(selector).flatMap(lines).join(" | ")].filter(Boolean);

  const SECTIONS = {
    lead: () => inLine(".lead > :is(h1, p)"),
    where: () => inLine(".where"),
    headline: () => inLine("h2"),
    rule: () => shown("[data-role=rule] li").flatMap(lines),
    lit: () => shown("[data-role=rule] [aria-current]").flatMap(lines),
    reply: () => shown("[data-role=reply]").flatMap(lines),
    story: () => shown("[data-role=story]").flatMap(lines),
    panes: () => shown(".pane-title, .caption").flatMap((e) => lines(e).join(" | ") || []),
    diagram: () => inLine(".diagram :is(text, p), [data-role=count]"),
    numbers: () => inLine(".numbers :is(p, .weights > *, figcaption)"),
    chart: () => inLine("[data-role=race] figcaption, .epochs"),
    marks: () => shown(".plane .label, .plane .note").flatMap(lines).filter(isAlwaysPlaced),
    legend: () => inLine(".legend > *"),
    buttons: () => inLine(".panel button"),
    answers: () =>
      shown("[aria-label=Answers] button").map((answer) => {
        answer.click();
        return `${answer.textContent}: ${inLine(".reply")}`;
      }),
  };
  /** The other labels are left out where there is no room, which depends on the fonts. */
  const isAlwaysPlaced = (label) => /drawn|÷|^[+−]\D|^(best|worst|wall|circle)/.test(label);

  const frames = [];
  const read = () => {
    const { scene, step, beat, pocket } = stage.position;
    const name = "scenes" in stage.element.dataset ? `scene ${scene}` : `step ${step}`;
    const words = Object.entries(SECTIONS).map(([section, find]) => [section, find()]);
    frames.push([pocket ? "the pocket" : `${name}, beat ${beat}`, words]);
  };
  const press = (label) => shown("button").find(({ innerText }) => innerText.startsWith(label));

  // A cycle goes on for ever, so it is followed for two updates past its closing frame.
  const last = Number(stage.element.dataset.steps) + 2;
  for (read(); player.canGoOn && player.step < last && frames.length < 500; read()) {
    const pocket = press("Show the pocket");
    if (pocket) {
      pocket.click();
      read();
      player.toEnd();
    }
    const [answer] = shown("[data-role=turn] button");
    if (answer) answer.click();
    else player.next();
  }
  press("Show the pocket")?.click();
  if (stage.position.pocket) read();
  return frames;
};
