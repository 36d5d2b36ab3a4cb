// Growth against the size of the input, on logarithmic axes, where a power is a straight line.

const UNITS = { ms: asTime, kib: asMemory, count: asCount };

/** Maps values to pixels, and offers at most about `most` round values to label. */
function logScale(values, from, to, most, unit) {
  const low = Math.log10(Math.min(...values)) - 0.12;
  const high = Math.log10(Math.max(...values)) + 0.12;
  const round = [];
  const multiples = high - low < 0.7 ? [1, 1.5, 2, 3, 5, 7] : high - low < 1.7 ? [1, 2, 5] : [1];
  for (let power = Math.floor(low) - 1; power <= high; ++power) {
    const base = 10 ** power * (unit === "kib" && power >= 3 ? 1.024 : 1);
    round.push(...multiples.map((multiple) => multiple * base));
  }
  const ticks = round.filter((value) => Math.log10(value) >= low && Math.log10(value) <= high);
  const step = Math.ceil(ticks.length / most);
  return {
    at: (value) => from + ((Math.log10(value) - low) / (high - low)) * (to - from),
    ticks: ticks.filter((_, i) => i % step === 0),
  };
}

function plot({ title, against, unit, limit, series }, width) {
  const [left, right, top, bottom] = [62, width - 8, 8, 218];
  const spell = UNITS[unit];
  const points = series.flatMap((one) => one.points);
  const x = logScale(points.map((point) => point.x), left, right, width / 70);
  const y = logScale([...points.map((point) => point.y), ...(limit ? [limit] : [])], bottom, top, 7, unit);
  const across = (value, kind) => svg("line", { class: kind, x1: left, x2: right, y1: y.at(value), y2: y.at(value) });
  const mark = (name, point) =>
    svg("circle", { class: point.atLeast ? "point open" : "point", cx: x.at(point.x), cy: y.at(point.y), r: 3.5 },
      svg("title", {}, `${name}: ${point.atLeast ? "at least " : ""}${spell(point.y)} at ${withCommas(point.x)}`));
  return svg("svg", { class: "plot", viewBox: `0 0 ${width} ${bottom + 36}`, role: "img",
    "aria-label": `${title} against ${against}` },
    y.ticks.map((value) => [across(value, "rule"),
      svg("text", { x: left - 8, y: y.at(value) + 4, "text-anchor": "end" }, spell(value))]),
    x.ticks.map((value) => [
      svg("line", { class: "rule", x1: x.at(value), x2: x.at(value), y1: top, y2: bottom }),
      svg("text", { x: x.at(value), y: bottom + 15, "text-anchor": "middle" }, asCount(value))]),
    svg("text", { x: (left + right) / 2, y: bottom + 33, "text-anchor": "middle" }, against),
    limit && [across(limit, "bound"),
      svg("text", { class: "bound", x: left + 6, y: y.at(limit) + 14 }, `limit ${spell(limit)}`)],
    series.toReversed().map((one) => svg("g", { class: one.tone },
      svg("polyline", { points: one.points.map((point) => `${x.at(point.x)},${y.at(point.y)}`).join(" ") }),
      one.points.map((point) => mark(one.name, point)))));
}

function chartView(chart) {
  const series = chart.series
    .map((one) => ({ ...one, tone: one.isReference ? "reference" : "neutral",
      points: one.points.filter((point) => point.x > 0 && point.y > 0) }))
    .filter((one) => one.points.length > 0);
  if (series.length === 0) return null;
  const draw = (width) => plot({ ...chart, series }, Math.max(width, 260));
  const frame = html("div", {}, draw(520));
  let drawnAt = 0;
  new ResizeObserver(() => requestAnimationFrame(() => {
    if (frame.clientWidth !== drawnAt) frame.replaceChildren(draw((drawnAt = frame.clientWidth)));
  })).observe(frame);
  const cutOff = series.some((one) => one.points.some((point) => point.atLeast));
  return html("section", { class: "card stack chart" },
    html("div", { class: "bar" }, html("h2", {}, chart.title),
      html("div", { class: "bar legend end" },
        series.map((one) => swatch({ class: one.tone }, one.name)), cutOff && html("span", {}, "○ cut off"))),
    frame);
}
