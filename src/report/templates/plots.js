// Values against the ranges of their types, the ROC curves, and the Pareto plot.

// The scale is logarithmic in both directions from zero.
function rangeBar(it, reach) {
  const width = 260;
  const x = (value) => width / 2 + ((Math.sign(value) * Math.log2(1 + 4 * Math.abs(value))) / Math.log2(1 + 4 * reach)) * (width / 2 - 1);
  const bar = (low, high, y, height, fill) => svg("rect", { x: x(low), y, width: Math.max(1.5, x(high) - x(low)), height, fill });
  return svg(
    "svg", { width, height: 14 },
    svg("title", {}, `values from ${figure(it.min)} to ${figure(it.max)}; it holds ${figure(it.low)} to ${figure(it.high)}`),
    bar(it.low, it.high, 1, 12, "var(--rule)"),
    bar(it.min, it.max, 4, 6, it.wraps + it.saturations ? "var(--bad)" : "var(--accent)"),
    svg("rect", { x: width / 2, y: 0, width: 0.5, height: 14, fill: "var(--faint)" }),
  );
}

function ranges({ conversions, samples }) {
  const reach = Math.max(1, ...conversions.flatMap((it) => [it.min, it.max, it.low, it.high].map(Math.abs)));
  const row = (it) => [it.layer, it.role, html("code", {}, it.type), rangeBar(it, reach), it.min, it.max, it.wraps, it.saturations, it.rounded_to_zero, it.harm_is_estimated ? `about ${figure(it.harm)}` : it.harm];
  return section(
    "Values against their types",
    table(["layer", "of", "type", "range", "least", "most", "wraps", "saturated", "to zero", "harm"], conversions.map(row)),
    hint(`On ${figure(samples)} samples. Harm is the NMSE that a conversion causes alone.`, key("var(--rule)", "type"), key("var(--accent)", "values"), key("var(--bad)", "values that overflow")),
  );
}

function rocCurves({ fpr, rates, classes }) {
  const [width, height, left, bottom, mostCurves] = [560, 320, 52, 36, 10];
  const x = (rate) => width - 16 - (Math.log10(rate) / Math.log10(rates[0])) * (width - 16 - left);
  const y = (efficiency) => height - bottom - efficiency * (height - bottom - 10);
  const colour = (index) => `hsl(${(210 + index * 137) % 360} 60% 48%)`;
  const line = (curve, index, dashes) =>
    curve && svg("polyline", { points: rates.map((rate, at) => `${x(rate)},${y(curve.efficiencies[at])}`).join(" "), fill: "none", stroke: colour(index), "stroke-width": 1.5, "stroke-dasharray": dashes });
  const drawn = classes.slice(0, mostCurves);
  const decades = Array.from({ length: 1 - Math.round(Math.log10(rates[0])) }, (_, power) => Number(`1e-${power}`));
  const plot = svg(
    "svg", { id: "roc", width, height },
    decades.map((it) => [svg("line", { x1: x(it), x2: x(it), y1: y(0), y2: y(1), class: "rule" }), label(x(it), y(0) + 14, String(it), { class: "small", "text-anchor": "middle" })]),
    [0, 0.25, 0.5, 0.75, 1].map((it) => [svg("line", { x1: left, x2: x(1), y1: y(it), y2: y(it), class: "rule" }), label(left - 5, y(it) + 4, String(it), { class: "small", "text-anchor": "end" })]),
    label((left + width) / 2, height - 4, "false-positive rate", { "text-anchor": "middle" }),
    label(0, 0, "efficiency", { transform: `translate(12, ${y(0.5)}) rotate(-90)`, "text-anchor": "middle" }),
    drawn.map((it, index) => [line(it.float, index, "3 3"), line(it.design, index, "none")]),
  );
  const row = (it) => [it.class, it.samples, it.design.auc.toFixed(4), it.float?.auc.toFixed(4) ?? "", percent(it.design.efficiency), it.float ? percent(it.float.efficiency) : "", it.design.threshold ?? ""];
  return section(
    "Each class against the others",
    plot,
    hint(`Dashed curves are in floating point. The table is at a false-positive rate of ${fpr}.`, drawn.map((it, index) => key(colour(index), `class ${it.class}`))),
    table(["class", "samples", "AUC", "in float", "efficiency", "in float", "threshold"], classes.map(row)),
  );
}

function pareto({ costs, points, front, chosen }) {
  const [width, height, left, bottom] = [520, 320, 62, 36];
  const colours = { latency: "#e0a030", resource: "#2f7bd1", fused: "#2e9e63", mixed: "#9a5bd1" };
  const scale = (cost, start, end) => {
    const logs = points.map((it) => Math.log10(Math.max(1, it[cost])));
    const [low, high] = [logs.reduce((a, b) => Math.min(a, b)) - 0.05, logs.reduce((a, b) => Math.max(a, b)) + 0.05];
    const at = (value) => start + ((Math.log10(Math.max(1, value)) - low) / (high - low)) * (end - start);
    const steps = high - low > 2.5 ? [1] : high - low > 0.8 ? [1, 2, 5] : [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9];
    const ticks = Array.from({ length: 20 }, (_, power) => steps.map((it) => Math.round(it * 10 ** power))).flat();
    return [at, [...new Set(ticks)].filter((it) => Math.log10(it) >= low && Math.log10(it) <= high)];
  };
  const brief = (value) => value.toLocaleString("en", { notation: "compact" });
  const plot = (cost) => {
    const [[x, xTicks], [y, yTicks]] = [scale(cost, left, width - 10), scale(costs[0], height - bottom, 10)];
    const dot = (it, attributes) =>
      svg("circle", { cx: x(it[cost]), cy: y(it[costs[0]]), fill: colours[it.strategy] ?? colours.resource, ...attributes },
        svg("title", {}, [it.name, ...costs.map((name) => `${name} ${figure(it[name])}`)].join("\n")));
    return svg(
      "svg", { width, height, style: "display: inline-block" },
      xTicks.map((it) => [svg("line", { x1: x(it), x2: x(it), y1: 10, y2: height - bottom, class: "rule" }), label(x(it), height - bottom + 14, brief(it), { class: "small", "text-anchor": "middle" })]),
      yTicks.map((it) => [svg("line", { x1: left, x2: width - 10, y1: y(it), y2: y(it), class: "rule" }), label(left - 5, y(it) + 4, brief(it), { class: "small", "text-anchor": "end" })]),
      label((left + width) / 2, height - 4, cost, { "text-anchor": "middle" }),
      label(0, 0, costs[0].replaceAll("_", " "), { transform: `translate(14, ${(height - bottom) / 2}) rotate(-90)`, "text-anchor": "middle" }),
      points.filter((it) => !it.on_front).map((it) => dot(it, { r: 1.8, opacity: 0.3 })),
      front.map((it) => dot(it, { r: 3.2 })),
      chosen && dot(chosen, { r: 8, fill: "none", class: "faulty" }),
    );
  };
  const strategies = Object.entries(colours).filter(([name]) => points.some((it) => it.strategy === name));
  return section(
    "Pareto front",
    html("div", { id: "pareto" }, costs.slice(1).map(plot)),
    hint("Large dots are on the front.", strategies.map(([name, colour]) => key(colour, name)), chosen && key("var(--bad)", "chosen")),
    table(
      ["point", ...costs.map((cost) => cost.replaceAll("_", " ")), ...(front[0].area ? ["within the model's error of"] : [])],
      front.map((it) => [it.name, ...costs.map((cost) => it[cost]), ...(it.area ? [it.within_error_of ?? ""] : [])]),
    ),
  );
}
