// Every label on a plane that is covered, struck through or cut off, going by what is rendered.
(stage) => {
  const isDrawn = (e) =>
    e.checkVisibility({ visibilityProperty: true }) && e.getClientRects().length;
  const found = [];
  const texts = [...stage.querySelectorAll(".plane text, .plane .note")]
    .filter((e) => e.textContent && isDrawn(e))
    .map((e) => ({ e, name: e.textContent, box: e.getBoundingClientRect() }));
  const edge = stage.getBoundingClientRect();
  texts.forEach(({ name, box }, i) => {
    const beyond = [edge.left - box.left, box.right - edge.right, edge.top - box.top];
    if (Math.max(...beyond, box.bottom - edge.bottom) > 2) found.push(`${name} is cut off`);
    for (const other of texts.slice(i + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) found.push(`${name} covers ${other.name}`);
    }
  });
  for (const plane of stage.querySelectorAll(".plane")) {
    const within = plane.getBoundingClientRect();
    const has = (box, { x, y }, by = 1) =>
      x > box.left + by && x < box.right - by && y > box.top + by && y < box.bottom - by;
    for (const line of plane.querySelectorAll(":is(line, polyline, polygon, path, circle)")) {
      if (!isDrawn(line) || line.matches(".grid, .stalk, .fresh0 *, .fresh1 *")) continue;
      if (getComputedStyle(line).stroke === "none") continue;
      const [length, toScreen] = [line.getTotalLength(), line.getScreenCTM()];
      for (let along = 0; along < length; along += Math.max(6, length / 500)) {
        const at = line.getPointAtLength(along).matrixTransform(toScreen);
        const struck = has(within, at, 0) && texts.find(({ box }) => has(box, at));
        if (!struck) continue;
        found.push(`${line.dataset.role ?? line.getAttribute("class")} strikes ${struck.name}`);
        break;
      }
    }
    const role = (name) => [...plane.querySelectorAll(`[data-role=${name}]`)].some(isDrawn);
    const names = texts.filter(({ e }) => plane.contains(e)).map(({ name }) => name);
    if (role("w") && !names.includes("w")) found.push("w has no label");
  }
  return found;
};
