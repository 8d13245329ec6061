"use strict";

const OURS = DATA.runs[0];
const SHARE_AXIS = { range: [0, 1.03] };

function number(name, value) {
  if (value == null) return "–";
  const isCount = name === "tokens_sent" || DATA.names.faults.includes(name);
  return isCount ? Math.round(value).toLocaleString("en") : value.toFixed(3);
}

function interval(run, name) {
  return (run.intervals[name] ?? []).map((end) => number(name, end)).join(" to ");
}

function section(heading, note, className = "grid") {
  const body = el("div", { className });
  MAIN.append(el("h2", {}, heading), el("p", { className: "faint" }, note), body);
  return body;
}

function showHeadline() {
  const counts = `${DATA.dialogues.toLocaleString("en")} dialogues, ${OURS.calls.toLocaleString("en")} calls`;
  const estimated = DATA.estimated ? " Token counts are estimates." : "";
  const note = `${counts}, a budget of ${OURS.budget} tokens. Intervals are 95%, by dialogue.${estimated}`;
  const tile = (name) =>
    el("div", { className: "panel" }, name, el("b", {}, number(name, OURS[name])), faint(interval(OURS, name)));
  const names = [...DATA.names.prompt, ...DATA.names.card].filter((name) => name in OURS);
  MAIN.append(el("p", { className: "faint" }, note), el("div", { className: "tiles" }, names.map(tile)));
  for (const crash of DATA.crashed.filter((one) => [OURS.budget, null].includes(one.budget))) {
    MAIN.append(el("p", { className: "bad" }, `${crash.method} crashed on ${crash.dialogue}: ${crash.error}`));
  }
}

function faint(text) {
  return el("span", { className: "faint" }, text);
}

function curves(kept, spent) {
  return [...new Set(DATA.runs.map((run) => run.method))].map((method, index) => {
    const runs = DATA.runs.filter((run) => run.method === method && kept in run).sort((a, b) => a.budget - b.budget);
    const reach = (end) => runs.map((run) => Math.abs((run.intervals[kept]?.[end] ?? run[kept]) - run[kept]));
    const color = COLOURS[index % COLOURS.length];
    return {
      name: method,
      x: runs.map((run) => run[spent]),
      y: runs.map((run) => run[kept]),
      text: runs.map((run) => (run.budget ? `budget ${run.budget}` : "no budget")),
      mode: runs.length > 1 ? "lines+markers" : "markers",
      line: { color, width: index ? 1.3 : 3 },
      marker: { color, size: runs.length > 1 ? 6 : 10, symbol: runs[0]?.budget ? "circle" : "diamond" },
      error_y: { visible: !index, array: reach(1), arrayminus: reach(0), thickness: 1, color },
      zorder: index ? 0 : 1,
    };
  });
}

function showMethods() {
  const grid = section("What is kept, and what it costs", "Each point is a budget. Higher and further left is better.");
  for (const kept of DATA.names.kept.filter((name) => name in OURS)) {
    const layout = (text) => ({ xaxis: { title: { text }, rangemode: "tozero" }, yaxis: SHARE_AXIS });
    chart(grid, `${kept} against tokens`, curves(kept, "tokens_sent"), layout("mean tokens sent"));
    if (!("cached_cost_ratio" in OURS)) continue;
    const cost = layout("input cost over the full history's, both with a warm cache");
    chart(grid, `${kept} against cost`, curves(kept, "cached_cost_ratio"), cost);
  }
  const runs = DATA.runs.filter((run) => [OURS.budget, null].includes(run.budget));
  const names = [...DATA.names.prompt, ...DATA.names.faults].filter((name) => runs.some((run) => name in run));
  const cell = (run, name) => el("span", { title: interval(run, name) }, number(name, run[name]));
  const rows = runs.map((run) => [run.method, ...names.map((name) => cell(run, name))]);
  MAIN.append(table([`at ${OURS.budget} tokens`, ...names], rows));
}

function showComparison({ dialogues, budget, figures }) {
  const note = `It had ${dialogues} dialogues at ${budget} tokens. A verdict means that it lies outside today's interval.`;
  const rows = Object.entries(figures).map(([name, one]) => [
    name,
    ...[one.before, one.now, one.change].map((value) => number(name, value)),
    el("span", { className: one.verdict === "worse" ? "bad" : "" }, one.verdict),
  ]);
  section("Against the earlier result", note, "").append(table(["figure", "before", "now", "change", ""], rows));
}

function showConfidence() {
  const grid = section("Confidence", "Over the turns that change the card or the intent.");
  const column = (rows, name) => rows.map((row) => row[name]);
  const axes = (x) => ({
    xaxis: { title: { text: x }, ...SHARE_AXIS },
    yaxis: { title: { text: "share that is wholly right" }, ...SHARE_AXIS },
    legend: { x: 0.98, y: 0.04, xanchor: "right" },
  });
  const { coverage, reliability } = DATA;
  const text = coverage.map((point) => `confidence from ${point.confidence}`);
  const curve = { name: "by confidence", x: column(coverage, "share"), y: column(coverage, "accuracy"), text };
  const point = { name: "this threshold", x: [OURS.confident_share], y: [OURS.confident_accuracy] };
  const mark = { ...point, mode: "markers", marker: { size: 11, color: COLOURS[2] } };
  const traces = [{ ...curve, mode: "lines" }, mark];
  chart(grid, "Accuracy against the share of confident turns", traces, axes("share of turns taken as confident"));
  const most = Math.max(...column(reliability, "turns"));
  const measured = {
    name: "measured (area: turns)",
    x: column(reliability, "confidence"),
    y: column(reliability, "accuracy"),
    text: reliability.map((bin) => `${bin.turns} turns`),
    mode: "lines+markers",
    marker: { size: reliability.map((bin) => 5 + 18 * Math.sqrt(bin.turns / most)) },
    cliponaxis: false,
  };
  const ideal = { name: "perfect", x: [0, 1], y: [0, 1], mode: "lines", line: { dash: "dot", width: 1 } };
  chart(grid, "Reliability", [measured, ideal], axes("confidence_right"));
}

function showMistakes() {
  const grid = section("Entities and intents", "Counted on every user turn. The most mistakes come first.");
  const add = (heading, heads, rows, kind) =>
    rows.length && grid.append(el("figure", { className: `short ${kind}` }, el("h3", {}, heading), table(heads, rows)));
  const mistakes = (one) => one.held + one.true - 2 * one.right;
  const share = (part, whole) => number("", whole ? part / whole : null);
  const entities = Object.entries(DATA.entities)
    .sort((a, b) => mistakes(b[1]) - mistakes(a[1]))
    .map(([name, one]) => [name, share(one.right, one.held), share(one.right, one.true), one.true]);
  add("Precision and recall", ["entity", "precision", "recall", "turns"], entities, "");
  const confused = DATA.confusions.map((one) => [one.label ?? "none", one.card ?? "none", one.turns]);
  add("Confused intents", ["label", "card", "turns"], confused, "words");
}

function describe({ kind, subject, expected, found }) {
  const side = (name, value) => value != null && `${name} ${JSON.stringify(value)}`;
  const sides = [side("label", expected), side("card", found)];
  return `${kind}: ${[subject !== "intent" && subject, ...sides].filter(Boolean).join(", ")}`;
}

function caseView(one) {
  const message = ({ role, text }) => el("div", { className: `message ${role}` }, faint(role), el("pre", {}, text));
  const data = (name, value) => el("div", {}, el("h3", {}, name), el("pre", {}, JSON.stringify(value, null, 2)));
  return [
    el("h3", {}, `${one.dialogue}, ${one.place} `, faint(one.confident ? "confident" : "fell back to raw text")),
    ...one.faults.map((fault) => el("div", { className: "bad" }, describe(fault))),
    el("h3", {}, "Turn"),
    ...one.turn.map(message),
    el("div", { className: "grid" }, data("Label", one.label), data("Card", one.card)),
    el("h3", {}, "Why"),
    el("pre", {}, one.why),
    el("h3", {}, "Prompt that was sent ", faint(one.earlier ? `after ${one.earlier} earlier messages` : "")),
    ...one.prompt.map(message),
  ];
}

function showFailures() {
  const note = "The first of each kind, on the turn where each began. Sensitive values are masked.";
  const body = section("Failures", DATA.cases.length ? note : "There are none.", "");
  if (!DATA.cases.length) return;
  const kindsOf = (one) => [...new Set(one.faults.map((fault) => fault.kind))];
  const kinds = [...new Set(DATA.cases.flatMap(kindsOf))].sort();
  const kind = el("select", { ariaLabel: "Kind" }, new Option("all kinds", ""), kinds.map((name) => new Option(name)));
  const search = el("input", { type: "search", placeholder: "Search", ariaLabel: "Search" });
  const confident = el("input", { type: "checkbox" });
  const [list, view] = ["scroll list", "panel case"].map((className) => el("div", { className }));
  const count = faint("");
  const entry = (one) => {
    const lines = [el("b", {}, kindsOf(one).join(", ")), el("div", {}, one.turn.at(-1).text), faint(one.dialogue)];
    const button = el("button", {}, lines);
    button.onclick = () => {
      for (const other of list.children) other.ariaCurrent = other === button;
      view.replaceChildren(...caseView(one));
    };
    return button;
  };
  const matches = (one) =>
    (!kind.value || kindsOf(one).includes(kind.value)) &&
    (!confident.checked || one.confident) &&
    JSON.stringify([one.dialogue, one.faults, one.turn]).toLowerCase().includes(search.value.toLowerCase());
  const filter = () => {
    list.replaceChildren(...DATA.cases.filter(matches).map(entry));
    count.textContent = `${list.children.length} of ${DATA.cases.length}`;
    view.replaceChildren("No failure matches.");
    list.firstChild?.click();
  };
  const controls = [kind, search, el("label", {}, confident, " confident turns only"), count];
  body.append(el("div", { className: "filters", oninput: filter }, controls));
  body.append(el("div", { className: "browser" }, list, view));
  filter();
}

showHeadline();
showMethods();
if (DATA.comparison) showComparison(DATA.comparison);
if (DATA.coverage.length) showConfidence();
if (Object.keys(DATA.entities).length || DATA.confusions.length) showMistakes();
showFailures();
