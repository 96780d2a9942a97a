// The dataflow graph of a network, and the tiles of the array.

function box(x, y, width, height, kind, title, lines) {
  const most = Math.floor(width / 6.2);
  return svg(
    "g", {},
    svg("title", {}, [title, ...lines].join("\n")),
    svg("rect", { x, y, width, height, rx: 4, class: kind }),
    label(x + 7, y + 16, shortened(title, most - 2), { "font-weight": 600 }),
    lines.map((line, index) => label(x + 7, y + 30 + 13 * index, shortened(line, most), { class: "small" })),
  );
}

function wire([x1, y1], [x2, y2], [bendX, bendY], title) {
  const d = `M${x1},${y1} C${x1 + bendX},${y1 + bendY} ${x2 - bendX},${y2 - bendY} ${x2},${y2}`;
  return svg("g", {}, svg("title", {}, title), svg("path", { d, class: "wire" }), svg("circle", { cx: x2, cy: y2, r: 2.5, fill: "var(--faint)" }));
}

// Each layer stands one column after the last that it reads.
function dataflow(report) {
  const [width, height, gap] = [112, 64, 18];
  const faulty = new Set(report.findings.filter((it) => it.severity === "error" || it.harm).map((it) => it.where));
  const nodes = report.inputs.map((it) => ({ name: it.name, reads: [], lines: [`${it.values} values`, it.type] }));
  for (const it of report.layers) {
    const kind = it.activation ? `${it.kind} + ${it.activation}` : it.kind;
    const built = it.multipliers ? `${it.form ?? it.strategy}, ${it.multipliers} mult.` : it.output_type;
    nodes.push({ ...it, lines: [kind, built, `${figure(it.interval)} cycle${it.interval === 1 ? "" : "s"}`] });
  }
  const [placed, used, wires] = [new Map(), [], []];
  for (const node of nodes) {
    const sources = node.reads.map((name) => placed.get(name)).filter(Boolean);
    node.column = Math.max(-1, ...sources.map((it) => it.column)) + 1;
    used[node.column] = (used[node.column] ?? 0) + 1;
    [node.x, node.y] = [2 + node.column * (width + gap), 22 + (used[node.column] - 1) * (height + gap)];
    for (const source of sources) {
      const [from, to] = [[source.x + width, source.y + height / 2], [node.x, node.y + height / 2]];
      const arch = `M${source.x + width / 2},${source.y} C${source.x + width},0 ${node.x},0 ${node.x + width / 2},${node.y}`;
      wires.push(source.column + 1 < node.column ? svg("path", { d: arch, class: "wire" }) : wire(from, to, [gap / 2, 0], source.name));
    }
    placed.set(node.name, node);
  }
  const kind = (node) => `box ${faulty.has(node.name) ? "faulty" : node.name === report.pace ? "marked" : ""}`;
  const boxes = nodes.map((node) => box(node.x, node.y, width, height, kind(node), node.name, node.lines));
  return section(
    "Dataflow",
    picture(used.length * (width + gap) - gap + 4, Math.max(...used) * (height + gap) + 8, wires, boxes),
    hint(key("var(--accent)", "sets the pace"), key("var(--bad)", "has a finding")),
  );
}

// `tiles` maps a tile's name to its lines and its share of busy cycles.
function tileMap(device, tiles, fifos) {
  const [width, height, gap] = [112, 48, 16];
  const place = (name) => name.split("_").slice(1).map(Number);
  const known = [...tiles.keys()].map(place).filter(([column, row]) => column < 64 && row < 16);
  const columns = Math.max(device === "npu1" ? 4 : 8, ...known.map(([column]) => column + 1));
  const rows = Math.max(6, ...known.map(([, row]) => row + 1));
  const corner = ([column, row]) => [2 + column * (width + gap), 2 + (rows - 1 - row) * (height + gap)];
  const boxes = [];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const name = `${["shim", "memory"][row] ?? "core"}_${column}_${row}`;
      const [[x, y], tile] = [corner([column, row]), tiles.get(name)];
      boxes.push(tile ? box(x, y, width, height, "box", name, tile.lines) : svg("rect", { x, y, width, height, rx: 4, class: "idle" }));
      if (tile?.busy) boxes.push(svg("rect", { x, y: y + height - 3, width: width * Math.min(1, tile.busy), height: 3, fill: "var(--good)" }));
    }
  }
  const wires = fifos.flatMap((fifo, index) =>
    fifo.ends.slice(1).map((end) => {
      const [[x1, y1], [x2, y2]] = [fifo.ends[0], end].map((it) => corner(place(it.tile)));
      const [shift, rises] = [14 + ((index * 17) % (width - 28)), y2 < y1];
      return wire([x1 + shift, y1 + (rises ? 0 : height)], [x2 + shift, y2 + (y2 <= y1 ? height : 0)], [0, rises ? -gap : gap], fifo.name);
    }),
  );
  return picture(columns * (width + gap), rows * (height + gap), wires, boxes);
}

const kib = (bytes) => `${figure(Math.round(bytes / 102.4) / 10)} KiB`;

function tilesOfDesign(report) {
  const entry = (tile) => {
    const busy = report.nodes.find((core) => core.name === tile.name)?.busy / report.cycles;
    const lines = [`${kib(tile.bytes)}, ${tile.descriptors} BDs`, `${tile.input_channels} in, ${tile.output_channels} out${busy ? `, ${Math.round(100 * busy)}%` : ""}`];
    return [tile.name, { lines, busy }];
  };
  return section("Tiles", tileMap(report.device, new Map(report.tiles.map(entry)), report.fifos), hint(key("var(--good)", "share of cycles that a core is busy")));
}

// It shows one node at a time, and first the slowest.
function tilesOfGraph(report) {
  const nodes = report.nodes.filter((node) => node.cores > 0);
  if (nodes.length === 0) return null;
  const holder = html("div");
  const show = (node) => {
    const [tiles, busy] = [new Map(), node.designs.reduce((sum, it) => sum + it.compute_cycles, 0) / node.cycles];
    for (let column = 0; column < node.columns; column++) {
      tiles.set(`shim_${column}_0`, { lines: [] });
      if (node.memory_tile_bytes) tiles.set(`memory_${column}_1`, { lines: [kib(node.memory_tile_bytes)] });
      for (let row = 0; row < node.cores / node.columns; row++) tiles.set(`core_${column}_${row + 2}`, { lines: [kib(node.core_bytes)], busy });
    }
    holder.replaceChildren(tileMap(report.device, tiles, []));
  };
  const choice = html("select", { change: () => show(nodes[choice.selectedIndex]), "aria-label": "node" }, nodes.map((node) => html("option", {}, node.name)));
  choice.selectedIndex = nodes.reduce((slowest, node, index) => (node.cycles > nodes[slowest].cycles ? index : slowest), 0);
  show(nodes[choice.selectedIndex]);
  return section("Tiles", hint("Of the node ", choice, key("var(--good)", "share of cycles that the busiest core computes")), holder);
}
