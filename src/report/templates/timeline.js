// Processes and FIFO occupancy over the cycles, with zoom.

const STATES = [null, ["busy", "#2e9e63"], ["starved", "#e0a030"], ["blocked", "#d9534f"], ["waiting", "#8e7cc3"]];
const OCCUPANCY = "#2f7bd1";

function timeline({ title, cycles, is_averaged, lanes }) {
  const [names, laneHeight, end] = [170, 17, Math.max(cycles, 1)];
  const [axis, canvas, readout] = [html("canvas"), html("canvas", { id: "timeline", tabindex: 0 }), hint("\u00a0")];
  const range = html("span", { id: "range" });
  let [from, to, dragged] = [0, end, null];

  // The last level that starts on or before `cycle`, or -1.
  const indexAt = (levels, cycle) => {
    let [low, high] = [0, levels.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (levels[middle][0] <= cycle) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  };
  const plotWidth = () => Math.max(1, canvas.clientWidth - names);
  const xOf = (cycle) => names + ((cycle - from) / (to - from)) * plotWidth();
  const cycleAt = (event) => from + ((event.offsetX - names) / plotWidth()) * (to - from);

  function pen(target, height) {
    // Browsers limit the size of a canvas.
    const scale = Math.min(devicePixelRatio, 16000 / height);
    [target.width, target.height, target.style.height] = [canvas.clientWidth * scale, height * scale, `${height}px`];
    target.style.width = target === axis ? `${canvas.clientWidth}px` : "";
    const context = target.getContext("2d");
    context.scale(scale, scale);
    [context.font, context.fillStyle] = ["11px system-ui, sans-serif", getComputedStyle(target).color];
    return context;
  }

  function drawLane(context, { kind, most, levels }, top) {
    for (let index = Math.max(0, indexAt(levels, from)); index < levels.length && levels[index][0] < to; index++) {
      const level = levels[index][1];
      if (level <= 0) continue;
      const [left, right] = [Math.max(from, levels[index][0]), Math.min(to, levels[index + 1]?.[0] ?? end)].map(xOf);
      const height = (laneHeight - 3) * (kind === "process" ? 1 : Math.min(1, level / most));
      context.fillStyle = kind === "fifo" ? OCCUPANCY : STATES[kind === "process" ? level : 1][1];
      context.fillRect(left, top + laneHeight - 1 - height, right - left, height);
    }
  }

  function draw() {
    const context = pen(canvas, lanes.length * laneHeight);
    lanes.forEach((lane, index) => context.fillText(shortened(lane.name, 27), lane.kind === "fifo" ? 10 : 0, index * laneHeight + 13));
    context.fillStyle = "#8884";
    lanes.forEach((_, index) => context.fillRect(names, (index + 1) * laneHeight - 1, plotWidth(), 1));
    lanes.forEach((lane, index) => drawLane(context, lane, index * laneHeight));
    const [ticks, rough] = [pen(axis, 18), Math.max(1, ((to - from) * 90) / plotWidth())];
    const step = [1, 2, 5, 10].map((it) => it * 10 ** Math.floor(Math.log10(rough))).find((it) => it >= rough);
    for (let cycle = Math.ceil(from / step) * step; cycle <= to; cycle += step) {
      ticks.fillRect(xOf(cycle), 4, 1, 14);
      ticks.fillText(figure(cycle), xOf(cycle) + 4, 13);
    }
    range.textContent = ` cycles ${figure(Math.round(from))} to ${figure(Math.round(to))}`;
  }

  function view(start, span) {
    span = Math.min(end, Math.max(span, 8));
    from = Math.max(0, Math.min(start, end - span));
    to = from + span;
    draw();
  }
  const zoom = (factor, at = (from + to) / 2) => view(at - (at - from) * factor, (to - from) * factor);
  const pan = (share) => view(from + share * (to - from), to - from);

  function point(event) {
    if (dragged !== null) return view(from + dragged - cycleAt(event), to - from);
    const [lane, cycle] = [lanes[Math.floor(event.offsetY / laneHeight)], Math.floor(cycleAt(event))];
    if (!lane || event.offsetX < names) return;
    const level = lane.levels[indexAt(lane.levels, cycle)]?.[1] ?? 0;
    const states = { process: STATES[level]?.[0] ?? "idle", fifo: `holds ${level} of ${lane.most}`, work: level % 1 ? `busy ${percent(level)}` : level ? "busy" : "idle" };
    readout.textContent = `${lane.name}, cycle ${figure(cycle)}: ${states[lane.kind]}`;
  }
  const keys = { "+": () => zoom(0.5), "-": () => zoom(2), ArrowLeft: () => pan(-0.25), ArrowRight: () => pan(0.25) };
  filled(canvas, {
    wheel(event) {
      if (event.offsetX < names) return;
      event.preventDefault();
      zoom(event.deltaY < 0 ? 0.8 : 1.25, cycleAt(event));
    },
    pointerdown(event) {
      dragged = cycleAt(event);
      canvas.setPointerCapture(event.pointerId);
    },
    pointerup: () => (dragged = null),
    pointercancel: () => (dragged = null),
    pointermove: point,
    keydown: (event) => keys[event.key]?.(),
  }, []);
  const holder = html("div", { class: "tall" }, canvas);
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(holder);

  const buttons = [["Zoom in", keys["+"]], ["Zoom out", keys["-"]], ["All", () => view(0, end)]];
  const states = STATES.slice(1, lanes.some((lane) => lane.kind === "process") ? 5 : 2);
  return section(
    "Timeline",
    hint(buttons.map(([name, click]) => [html("button", { click }, name), " "]), range, states.map(([name, colour]) => key(colour, name)), key(OCCUPANCY, "FIFO occupancy")),
    axis, holder, readout,
    hint(`${title}. Scroll over the lanes to zoom, and drag to move.`, is_averaged && " Lanes with many changes show means."),
  );
}
