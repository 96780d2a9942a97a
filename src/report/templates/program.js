// A GGML program: where its time goes, and its nodes one after another.

// The slowest operators get a colour each, and all others share one.
function operatorColours(operators) {
  const palette = ["#2f7bd1", "#e0a030", "#2e9e63", "#c2569c", "#8a7ad1", "#d1603d", "#3aa6b0"];
  const own = new Map(operators.slice(0, palette.length).map((it, index) => [it.op, palette[index]]));
  return (op) => own.get(op) ?? "var(--faint)";
}

function shareBar(it, colour) {
  const [width, height] = [220, 12];
  const onArray = (width * it.share * it.array_us) / (it.array_us + it.dispatch_us || 1);
  return svg(
    "svg", { width, height },
    svg("title", {}, `${figure(it.array_us)} µs on the array, and ${figure(it.dispatch_us)} µs of dispatch`),
    svg("rect", { width: width * it.share, height, fill: "var(--rule)" }),
    svg("rect", { width: onArray, height, fill: colour(it.op) }),
  );
}

// A bar for each node, in the order in which they first ran. The scale is logarithmic.
function nodeBars(title, nodes, valueOf, colour) {
  const logs = nodes.map((it) => Math.log10(valueOf(it))).filter(Number.isFinite);
  if (logs.length === 0) return null;
  const [low, high] = [Math.ceil(logs.reduce((a, b) => Math.min(a, b)) - 1), Math.ceil(logs.reduce((a, b) => Math.max(a, b)))];
  const [left, height, step] = [48, 150, Math.min(14, Math.max(1, 1000 / nodes.length))];
  const y = (log) => 8 + ((high - log) / (high - low)) * (height - 16);
  const width = left + step * nodes.length;
  const powers = Array.from({ length: high - low + 1 }, (_, index) => low + index).filter((power) => high - low < 9 || power % 3 === 0);
  const bar = (it, index) =>
    valueOf(it) > 0 &&
    svg("rect", { x: left + step * index, y: y(Math.log10(valueOf(it))), width: step, height: y(low) - y(Math.log10(valueOf(it))), fill: colour(it.op) },
      svg("title", {}, `${it.name}\n${it.op}\n${figure(valueOf(it))}`));
  const rule = (power) => [svg("line", { x1: left, x2: width, y1: y(power), y2: y(power), class: "rule" }), label(left - 5, y(power) + 4, `1e${power}`, { class: "small", "text-anchor": "end" })];
  return section(title, picture(width, height, powers.map(rule), nodes.map(bar)), hint("The nodes are in the order in which they ran. Point at a bar for its name."));
}

function program(report) {
  const colour = operatorColours(report.operators);
  const phases = ["prefill", "decoding"].filter((name) => report[name]).map((name) => ({ phase: name, ...report[name] }));
  const spent = (it) => [it.bound, it.calls, it.cycles, it.cycles ? percent(it.roofline_cycles / it.cycles) : "", percent(it.share), shareBar(it, colour)];
  const headings = ["bound by", "nodes", "cycles", "of roofline", "time", ""];
  const measured = report.nodes.filter((it) => it.nmse > 0).sort((a, b) => b.nmse - a.nmse);
  return [
    listing("Tokens", phases, "phase tokens tokens_per_second whole_graph_tokens_per_second cycles array_us dispatch_us"),
    section("Time by operator", table(["operator", ...headings], report.operators.map((it) => [[key(colour(it.op), it.op)], ...spent(it)])), hint(key("var(--rule)", "dispatch"))),
    nodeBars("Cycles of each node", report.nodes, (it) => it.cycles, colour),
    nodeBars("Error of each node against f32, as NMSE", report.nodes, (it) => it.nmse, colour),
    listing("Nodes with the largest error", measured.slice(0, 12), "name op nmse"),
    section("Time by shape", table(["operator", "shape", "cores", ...headings], report.shapes.map((it) => [it.op, it.shape, it.cores, ...spent(it)]))),
    listing("Left to the CPU", report.declined, "op reason shapes example") ?? section("Left to the CPU", hint("The array took every node that the program offered.")),
    listing("Nodes", report.nodes, "name op calls cycles roofline_cycles nmse"),
  ];
}
