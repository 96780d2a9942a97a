// The page, from the verdict down.

function finding(it) {
  const change = it.change && html("details", {}, html("summary", {}, "As hls4ml configuration"), html("pre", {}, JSON.stringify(it.change.config, null, 2)));
  return html("div", { class: `finding ${it.severity}` }, html("b", {}, it.where), html("code", {}, it.code), it.message, change);
}

function findings(all) {
  const [notes, others] = [true, false].map((isNote) => all.filter((it) => (it.severity === "note" && !it.harm && it.code !== "fifo_depth") === isNote));
  return [others.map(finding), notes.length > 0 && html("details", {}, html("summary", {}, `${notes.length} note${notes.length > 1 ? "s" : ""}`), notes.map(finding))];
}

function figures(report) {
  const [point, values] = [report.chosen ?? report, report.precision?.after ?? report.comparison ?? {}];
  const measures = report.measures?.design ?? values.measures ?? {};
  const all = [
    ["chosen", report.chosen?.name],
    ["latency", point.latency !== point.cycles && point.latency],
    ["interval", point.interval !== point.cycles && point.interval],
    ["multipliers", point.multipliers],
    ["DSPs", point.area?.dsp],
    ["LUTs", point.area?.lut],
    ["cycles", point.cycles],
    ["µs on the array", report.array_us],
    ["of the time is dispatch", report.dispatch_share && percent(report.dispatch_share)],
    ["tokens a second in prefill", report.prefill?.tokens_per_second],
    ["tokens a second in decoding", report.decoding?.tokens_per_second],
    ["samples", report.samples > 1 && report.samples],
    ["agreement", typeof values.agreement === "number" && percent(values.agreement)],
    ["accuracy", measures.accuracy && percent(measures.accuracy)],
    ["AUC", measures.auc?.toFixed(4)],
    ["efficiency", measures.efficiency && percent(measures.efficiency)],
    ["NMSE", values.nmse],
    ["bits", values.equal_bits && "equal"],
    ["source of the cycles", report.without_cycles ? "unknown" : report.timing],
  ];
  const card = ([name, value]) => html("div", {}, html("b", {}, typeof value === "number" ? figure(value) : value), name);
  return html("div", { class: "figures" }, all.filter(([, value]) => value).map(card));
}

// Each column is a field of the rows.
function listing(title, rows, fields) {
  if (!rows?.length) return null;
  const shown = fields.split(" ").filter((field) => rows.some((row) => row[field] !== undefined && row[field] !== null));
  return section(title, table(shown.map((field) => field.replaceAll("_", " ")), rows.map((row) => shown.map((field) => row[field] ?? ""))));
}

function page({ title, verdict, report, timeline: lanes }) {
  document.title = `${verdict ?? "bitbeat"}: ${title}`;
  return [
    html("h1", {}, verdict && html("span", { class: `verdict ${report.ok ? "" : "failed"}` }, verdict), title),
    findings(report.findings),
    figures(report),
    report.operators ? program(report) : design(report, lanes),
  ];
}

function design(report, lanes) {
  return [
    report.measures && rocCurves(report.measures),
    report.layers && dataflow(report),
    report.tiles ? tilesOfDesign(report) : report.nodes && tilesOfGraph(report),
    lanes?.lanes.length > 0 && timeline(lanes),
    report.diagnosis && ranges(report.diagnosis),
    report.points?.length > 0 && pareto(report),
    listing("Narrowest types", report.precision?.types, "layer role before type"),
    listing("Comparisons", report.comparisons?.map((it) => ({ ...it, bits: it.equal_bits ? "equal" : "differ" })), "name bits max_error nmse agreement"),
    listing("Layers", report.layers?.map((it) => ({ ...it, ...it.area })), "name kind activation strategy form reuse_factor multipliers interval dsp lut ff bram_18k nmse"),
    listing("The strategies at one interval", Object.entries(report.same_interval ?? {}).map(([strategy, it]) => ({ strategy, ...it, ...it.area })), "strategy interval latency multipliers dsp lut ff bram_18k"),
    listing("Nodes", !report.tiles && report.nodes, "name op type bound fused_into cores cycles roofline_cycles nmse"),
    listing("Path of the latency", report.latency_path, "layer cycles"),
    listing("Stalls of each sample", report.stalls, "layer kind cycles channel cause"),
    listing("FIFO depths", report.streams ?? report.depths, "name fifo tile bits depth peak deadlock_free least fastest suggested"),
    listing("FIFO memory against latency", report.fifo_front?.length > 1 && report.fifo_front, "bits latency interval"),
  ];
}

filled(document.querySelector("main"), {}, page(JSON.parse(document.getElementById("data").textContent)));
