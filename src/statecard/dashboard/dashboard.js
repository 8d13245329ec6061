"use strict";

const INTENTS_SHOWN = 10;
const [BLUE, GREY, ORANGE, GREEN, , RED] = COLOURS;
const PERIODS = { 0: "All time", 7: "Last 7 days", 30: "Last 30 days", 90: "Last 90 days" };
const FLAGS = { compaction: "compaction", fallback: "fallback", cache_hit: "cache hit", retry: "retry", estimated: "estimated" };

const whole = (number) => (Math.round(number) || 0).toLocaleString("en-US");
const ratio = (part, all) => (all ? part / all : null);
const percent = (share) => (share == null ? "–" : `${Math.round(100 * share)}%`);
const note = (text, className = "faint") => el("p", { className }, text);
const link = (text, onclick) => el("button", { className: "link", onclick, title: text }, text);

function dollars(amount) {
  const digits = amount && Math.abs(amount) < 1 ? 4 : 2;
  return amount?.toLocaleString("en-US", { style: "currency", currency: "USD", minimumFractionDigits: digits }) ?? "no price";
}

function clear(place) {
  place.querySelectorAll(".plot").forEach((plot) => Plotly.purge(plot));
  place.replaceChildren();
}

/** Fetch, then draw into `place`. An answer that a newer request has overtaken is dropped. */
async function show(place, path, parameters, draw) {
  const request = (place.request = fetch(`api/${path}?${new URLSearchParams(parameters)}`));
  const data = await request.then((answer) => answer.json()).catch(() => ({ error: "The dashboard does not answer." }));
  if (place.request !== request) return;
  clear(place);
  if (data.error) place.append(note(data.error, "panel problem"));
  else draw(place, data);
}

function plot(parent, heading, traces, layout = {}) {
  const legend = { orientation: "h", x: 0, y: 1, yanchor: "bottom", traceorder: "normal", font: { size: 11 } };
  const margin = { t: 8, r: 8, b: 24, l: 40 };
  return chart(parent, heading, traces, { legend, margin, ...layout, yaxis: { rangemode: "tozero", ...layout.yaxis } });
}

function totalsTable(head, rows, name = (row) => row.name || "(none)") {
  const heads = [head, "Calls", "Input", "Cached", "Output", "Cost", "Saving", "Compactions", "Fallbacks", "Errors"];
  const cells = (row) => [
    name(row),
    ...[row.calls, row.input_tokens, row.cached_tokens, row.output_tokens].map(whole),
    dollars(row.cost),
    el("span", { className: row.saving < 0 ? "bad" : "" }, dollars(row.saving)),
    ...[row.compactions, row.fallbacks, row.errors].map(whole),
  ];
  return el("div", { className: "list" }, table(heads, rows.map(cells)));
}

function drawOverview(place, data) {
  const { total, unpriced } = data;
  if (!total.calls) return place.append(note("The log has no calls in this period."));
  // With no price at all, tokens stand in for money.
  const unit =
    total.cost == null
      ? { show: (n) => `${whole(n)} tokens`, cost: (row) => row.input_tokens + row.output_tokens, saved: "saved_tokens", prefix: "" }
      : { show: dollars, cost: (row) => row.cost, saved: "saving", prefix: "$" };
  const tile = (name, text, className = "") => el("div", { className: "panel" }, name, el("b", { className }, text));
  const signed = (name, amount) => tile(name, unit.show(amount), amount < 0 ? "bad" : "");
  const tiles = [
    tile("Calls", whole(total.calls)),
    tile("Cost", unit.show(unit.cost(total))),
    signed("Net saving", total[unit.saved]),
    total.shadow_saved_tokens ? signed("Shadow would save", total[`shadow_${unit.saved}`]) : null,
    tile("Input cached", percent(ratio(total.cached_tokens, total.input_tokens))),
    tile("Turns in fallback", percent(ratio(total.fallbacks, total.turns))),
    tile("Requests per turn", ratio(total.calls, total.turns)?.toFixed(2) ?? "–"),
  ];
  const grid = el("div", { className: "grid charts" });
  place.append(el("div", { className: "tiles" }, tiles));
  if (unpriced.length) place.append(note(`The money leaves out ${unpriced.join(", ")}, with no known price. Give --price.`));
  if (total.estimated_calls) place.append(note(`Calls whose counts are an estimate: ${whole(total.estimated_calls)}.`));
  place.append(grid, el("h2", {}, "Models"), totalsTable("Model", data.models));
  drawCharts(grid, data, unit);
}

function drawCharts(grid, { total, days, intents, tokens_per_session }, unit) {
  const x = days.map((day) => day.name);
  const xaxis = days.length < 8 ? { type: "category" } : { type: "date", tickformat: "%b %-d" };
  const byDay = (heading, traces, layout) => plot(grid, heading, traces, { xaxis, hovermode: "x unified", ...layout });
  const bars = (name, of, color) => ({ type: "bar", name, x, y: days.map(of), marker: { color } });
  const line = (name, of, color) => ({ mode: "lines+markers", name, x, y: days.map(of), marker: { size: days.length < 8 ? 9 : 4, color } });
  const saved = (day) => day[unit.saved] ?? 0;
  const money = { tickprefix: unit.prefix };

  byDay("Tokens per session", [line("mean", (day) => tokens_per_session[day.name], BLUE)]);
  const tokens = [
    bars("cached in", (day) => day.cached_tokens, "#9cc3f0"),
    bars("fresh in", (day) => day.input_tokens - day.cached_tokens, BLUE),
    bars("out", (day) => day.output_tokens, ORANGE),
  ];
  byDay("Input against output", tokens, { barmode: "stack" });
  const savings = [bars("saved", saved, days.map((day) => (saved(day) < 0 ? RED : GREEN)))];
  if (total.shadow_saved_tokens) savings.push(bars("shadow would save", (day) => day[`shadow_${unit.saved}`], GREY));
  byDay(`Saving, net of caching${unit.prefix ? "" : " (tokens)"}`, savings, { barmode: "relative", yaxis: money });

  const dearest = intents.toSorted((a, b) => unit.cost(b) - unit.cost(a));
  const rest = dearest.splice(INTENTS_SHOWN);
  const costs = dearest.map((intent) => [intent.name || "(no intent)", unit.cost(intent)]);
  if (rest.length) costs.push([`${rest.length} more`, rest.reduce((sum, intent) => sum + unit.cost(intent), 0)]);
  const byIntent = { type: "bar", orientation: "h", x: costs.map(([, cost]) => cost), y: costs.map(([name]) => label(name)) };
  const names = { type: "category", autorange: "reversed", dtick: 1, ticksuffix: " " };
  plot(grid, `Cost by intent${unit.prefix ? "" : " (tokens)"}`, [byIntent], { xaxis: money, yaxis: names });

  const events = [
    line("compactions", (day) => day.compactions, BLUE),
    line("fallbacks", (day) => day.fallbacks, ORANGE),
    line("cache hits", (day) => day.cache_hits, GREEN),
  ];
  byDay("Compactions, fallbacks and cache hits", events);
  byDay("Requests per turn", [line("requests", (day) => ratio(day.calls, day.turns), BLUE)]);
}

function drawSessions(place, sessions) {
  if (!sessions.length) return place.append(note("No session is found. A call has one when its caller gives an id."));
  const open = (session) => () =>
    show(inspector, "calls", { key: session.key }, (place, calls) => drawInspector(place, session, calls));
  place.append(totalsTable("Session", sessions, (session) => link(session.name, open(session))));
}

function drawInspector(place, session, calls) {
  const [grid, detail] = [el("div", { className: "grid" }), el("div", { id: "prompt" })];
  place.append(el("h2", {}, `Session ${session.name}`), grid, detail);
  if (!calls.length) return place.append(note("It is no longer in the log."));
  const x = calls.map((_, at) => at + 1);
  const line = (name, field, color) => ({ mode: "lines+markers", name, x, y: calls.map((call) => call[field]), marker: { color } });
  const traces = [line("full history", "full_tokens", GREY), line("with statecard", "short_tokens", BLUE), line("output", "output_tokens", ORANGE)];
  plot(grid, "Tokens in each call", traces, { xaxis: { dtick: Math.ceil(calls.length / 12) } });

  const events = (call) => [call.mode !== "trimmed" && call.mode, call.error, ...Object.keys(FLAGS).map((flag) => call[flag] && FLAGS[flag])];
  const cells = (call, at) => [
    link(`${at + 1} · ${new Date(1000 * call.time).toISOString().slice(5, 19).replace("T", " ")}`, () => choose(at)),
    call.intent,
    whole(call.input_tokens),
    events(call).filter(Boolean).join(", "),
  ];
  const list = table(["Call (UTC)", "Intent", "Input", ""], calls.map(cells));
  grid.append(el("div", { className: "list" }, list));
  function choose(at) {
    list.querySelectorAll("tbody tr").forEach((row, index) => row.classList.toggle("chosen", index === at));
    const parameters = { key: session.key, trace: calls[at].trace_id ?? "" };
    show(detail, "prompt", parameters, (place, prompt) => drawPrompt(place, prompt, calls[at], at));
  }
  choose(calls.length - 1);
  list.scrollTop = list.scrollHeight;
  place.scrollIntoView();
}

function drawPrompt(place, prompt, call, at) {
  const turn = ({ index, role, fate, text, reading }) =>
    el("div", { className: `turn ${fate}` },
      el("div", { className: "faint" }, [index, role, fate.replace("_", " ")].filter(String).join(" · ")),
      el("pre", {}, text),
      reading && el("details", {}, el("summary", {}, "How it was read"), el("pre", {}, reading)),
    );
  const account = el("div", { className: "panel" },
    el("h3", {}, `Why prompt ${at + 1} is what it is`),
    call.mode !== "trimmed" && note(`The mode was "${call.mode}", so the caller's own request was sent.`),
    el("pre", {}, prompt.why),
    el("h3", {}, "Card"),
    el("pre", { id: "card" }, JSON.stringify(prompt.card, null, 2)),
  );
  const hidden = prompt.hidden > 0 && note(`Older messages that were not sent, and are not shown: ${whole(prompt.hidden)}.`);
  const messages = el("div", { className: "panel" }, el("h3", {}, "Messages"), hidden, prompt.turns.map(turn));
  place.append(el("div", { className: "prompt" }, account, messages));
}

const [overview, sessions, inspector] = ["overview", "sessions", "inspector"].map((id) => el("section", { id }));
const periods = Object.entries(PERIODS).map(([value, name]) => el("option", { value }, name));
const period = el("select", { onchange: refresh, ariaLabel: "Period" }, periods);
const search = el("input", { type: "search", placeholder: "Session or user id", ariaLabel: "Search", onchange: findSessions });

function findSessions() {
  show(sessions, "sessions", { days: period.value, search: search.value }, drawSessions);
}

function refresh() {
  show(overview, "overview", { days: period.value }, drawOverview);
  findSessions();
}

const bar = (...children) => el("div", { className: "bar" }, children);
MAIN.append(bar(MAIN.firstChild, period), overview, bar(el("h2", {}, "Largest sessions"), search), sessions, inspector);
refresh();
