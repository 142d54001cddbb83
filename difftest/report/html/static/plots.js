// Each painter gives a caption, traces and a layout. Plotly is unpacked when the first plot is needed.

const FLOOR = 0.1;
const CEILING = 1e20;
const OUTCOMES = ["known defect", "unjudged", "explained", "within the bound"];
let plotly;

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const short = (value) =>
  value !== 0 && (Math.abs(value) >= 1e4 || Math.abs(value) < 1e-2)
    ? Number(value.toPrecision(2)).toExponential().replace("+", "")
    : String(Number(value.toPrecision(3)));
const axis = (title, more = {}) => ({
  title: { text: title, standoff: 6 },
  gridcolor: colour("line"),
  zerolinecolor: colour("quiet"),
  exponentformat: "e",
  automargin: true,
  ...more,
});
const dots = (name, marker, more) => ({ type: "scatter", mode: "markers", name, marker, ...more });
const ring = () => ({ symbol: "circle-open", size: 15, color: colour("ink"), line: { width: 2 } });
const amount = (error, picture) =>
  error === null ? "NaN or infinite" : `${short(error)}${picture.in_ulps ? " ULP" : ""} off`;

const areWrong = (wrong, all) => `${wrong} of ${count(all, "value")} ${wrong === 1 ? "is" : "are"} wrong`;

function held(picture, finding) {
  const others = Object.entries(finding.at).filter(([name]) => name !== picture.input);
  const spelled = ([name, [real, imag]]) => `${name} = ${real}${Number(imag) === 0 ? "" : ` + ${imag}j`}`;
  return others.length ? `, at ${others.map(spelled).join(", ")}` : "";
}

function curve(picture, finding) {
  const points = picture.x
    .map((x, i) => ({ x, error: picture.errors[i], bound: picture.bounds[i], wrong: picture.wrong[i] === "1" }))
    .map((point, i) => ({ ...point, outcome: OUTCOMES[picture.outcomes?.[i]] }))
    .filter((point) => point.x);
  const own = Number(finding.at[picture.input][0]);
  const isPlaced = Number.isFinite(own) && own !== 0;
  // What is explained, such as a flushed subnormal, must not set the scale.
  const sizes = points.flatMap((point) => (point.wrong ? [point.error, point.bound] : [Math.min(point.bound, 1e4)]));
  const top = Math.ceil(Math.log10(Math.min(Math.max(10, finding.ulps ?? 0, ...sizes), CEILING)));
  const step = Math.ceil((top + 1) / 6);
  const lane = 10 ** (top + step);
  const height = (error) => (error === null ? lane : Math.min(Math.max(error, FLOOR), 10 ** top));
  // A zero of the wrong sign has no error, and must not lie among the right values.
  const zeroLane = FLOOR / 10 ** (step / 2);
  const isWrongZero = (point) => point.wrong && point.error === 0;
  const hasWrongZeros = points.some(isWrongZero);
  // The folder of an earlier release has no outcomes. No error of over half the value passes.
  const isOver = (point) => point.error === null || point.error > Math.min(Math.max(point.bound ?? 0, 0.5), 2 ** 22);
  const kindOf = (point) => {
    if (point.wrong) return "wrong";
    if (finding.against || !point.outcome) return isOver(point) ? "not a finding" : "within the bound";
    return point.outcome;
  };
  const kinds = {
    "within the bound": { size: 5, color: colour("plot") },
    explained: { size: 6, symbol: "diamond-open", color: colour("soft") },
    unjudged: { size: 6, symbol: "square-open", color: colour("warn") },
    "known defect": { size: 6, symbol: "x-open", color: colour("warn") },
    "not a finding": { size: 6, symbol: "diamond-open", color: colour("quiet") },
    wrong: { size: 7, symbol: "x", color: colour("bad") },
  };
  const signs = [-1, 1].filter((sign) => points.some((point) => Math.sign(point.x) === sign));
  const powers = points.map((point) => Math.log10(Math.abs(point.x)));
  const centre = isPlaced ? Math.log10(Math.abs(own)) : 0;
  // float64 spans 600 powers of ten, in which the part that matters would be a sliver.
  const wanted = [0, centre, ...powers.filter((_, index) => points[index].wrong || !isPlaced)];
  const range = [
    Math.max(Math.min(...powers), Math.min(...wanted) - 4, Math.min(centre, 0) - 12) - 0.3,
    Math.min(Math.max(...powers), Math.max(...wanted) + 4, Math.max(centre, 0) + 12) + 0.3,
  ];
  const traces = [];
  const layout = {};
  signs.forEach((sign, side) => {
    const xaxis = side ? "x2" : "x";
    const half = points.filter((point) => Math.sign(point.x) === sign);
    const across = (some) => ({ xaxis, x: some.map((point) => Math.abs(point.x)) });
    if (picture.in_ulps) {
      const y = half.map((point) => point.bound && height(point.bound));
      const line = { color: colour("ink"), width: 1.5, dash: "dot" };
      traces.push({ type: "scatter", mode: "lines", name: "bound", line, hoverinfo: "skip", ...across(half), y });
    }
    for (const [name, marker] of Object.entries(kinds)) {
      const some = half.filter((point) => kindOf(point) === name);
      const text = some.map(
        (p) => `${p.x}: ${isWrongZero(p) ? "wrong sign of zero" : amount(p.error, picture)}${p.bound ? `, ${short(p.bound)} allowed` : ""}`,
      );
      const y = some.map((point) => (isWrongZero(point) ? zeroLane : height(point.error)));
      if (some.length) traces.push(dots(name, marker, { ...across(some), y, text, hoverinfo: "text" }));
    }
    if (isPlaced && Math.sign(own) === sign) {
      const error = finding.ulps ?? half.find((point) => Math.abs(point.x / own - 1) < 1e-3)?.error ?? null;
      traces.push(dots("this case", ring(), { xaxis, x: [Math.abs(own)], y: [error === 0 ? zeroLane : height(error)], hoverinfo: "skip" }));
    }
    layout[side ? "xaxis2" : "xaxis"] = axis(`${picture.input} ${sign < 0 ? "&lt;" : "&gt;"} 0`, {
      type: "log",
      range: sign < 0 ? range.toReversed() : range,
      tickprefix: sign < 0 ? "−" : "",
      nticks: innerWidth < 640 ? 2 : 5,
      tickangle: 0,
      domain: signs.length > 1 ? [0.52 * side, 0.48 + 0.52 * side] : [0, 1],
    });
  });
  traces.forEach((trace, index) => {
    trace.legendgroup = trace.name;
    trace.showlegend = traces.findIndex((other) => other.name === trace.name) === index;
  });
  const ticks = Array.from({ length: Math.floor(top / step) + 1 }, (_, index) => 10 ** (top - index * step));
  layout.yaxis = axis((finding.against ? "difference" : "error") + (picture.in_ulps ? " in ULP" : ""), {
    type: "log",
    range: [-1 - step * (hasWrongZeros ? 0.8 : 0.33), top + step * (picture.in_ulps ? 1.4 : 0.4)],
    tickvals: [zeroLane, FLOOR, ...ticks, lane],
    ticktext: [
      "sign of 0",
      picture.in_ulps ? "≤ 0.1" : "0",
      ...ticks.map((tick, i) => (i ? "" : "≥ ") + short(tick)),
      "NaN, inf",
    ],
  });
  const wrong = points.filter((point) => point.wrong).length;
  const caption = `Error against ${picture.input}${held(picture, finding)}: ${areWrong(wrong, points.length)}.`;
  return { caption: caption + (isPlaced ? "" : " The failing value has no place on a log axis."), traces, layout };
}

function plane(picture, finding) {
  // By rank, so that 0, the unit circle and the ends of the range all have room.
  const [reals, imags] = [picture.real, picture.imag].map((all) => [...new Set(all)].sort((a, b) => a - b));
  const place = (chosen) => ({
    x: chosen.map((i) => reals.indexOf(picture.real[i])),
    y: chosen.map((i) => imags.indexOf(picture.imag[i])),
    text: chosen.map((i) => `${picture.real[i]} + ${picture.imag[i]}j: ${amount(picture.errors[i], picture)}`),
    hoverinfo: "text",
  });
  const all = picture.real.map((_, index) => index);
  const wrong = all.filter((index) => picture.wrong[index] === "1");
  const z = all.map((i) => (picture.errors[i] === null ? 6 : Math.min(Math.log10(Math.max(picture.errors[i], 1)), 6)));
  const own = finding.at[picture.input].map(Number);
  const nearest = (values, value) => values.findIndex((other) => Math.abs(other - value) <= Math.abs(value) * 1e-3);
  const spot = [nearest(reals, own[0]), nearest(imags, own[1])];
  const ranked = (title, values) => {
    const shown = values.map((_, index) => index).filter((index) => (index - values.indexOf(0)) % 3 === 0);
    return axis(title, {
      tickvals: shown,
      ticktext: shown.map((i) => short(values[i])),
      showgrid: false,
      zeroline: false,
    });
  };
  const colorbar = {
    title: { text: "ULP" },
    thickness: 10,
    tickvals: [0, 2, 4, 6],
    ticktext: ["≤ 1", "100", "1e4", "≥ 1e6"],
  };
  const colorscale = [
    [0, colour("panel")],
    [1, colour("plot")],
  ];
  return {
    caption: `Error over the plane of ${picture.input}${held(picture, finding)}: ${areWrong(wrong.length, all.length)}. Shading is by modulus, and the axes are not to scale.`,
    traces: [
      { type: "heatmap", ...place(all), z, zmin: 0, zmax: 6, colorscale, colorbar, xgap: 1, ygap: 1 },
      dots(
        "wrong",
        { symbol: "x", size: 7, color: colour("bad"), line: { width: 0.5, color: colour("paper") } },
        place(wrong),
      ),
      ...(own.every(Number.isFinite) && !spot.includes(-1)
        ? [dots("this case", ring(), { x: [spot[0]], y: [spot[1]] })]
        : []),
    ],
    layout: {
      height: 400,
      showlegend: true,
      xaxis: ranked("real part", reals),
      yaxis: ranked("imaginary part", imags),
    },
  };
}

function pairs({ expected, got }) {
  const between = (part) => expected[part].flatMap((value, index) => [value, got[part][index], null]);
  const line = { color: colour("quiet"), width: 1 };
  return {
    caption: `In the complex plane: ${expected[0].length > 1 ? "the worst elements before shrinking" : "the wrong element"}.`,
    traces: [
      { type: "scatter", mode: "lines", x: between(0), y: between(1), line, showlegend: false, hoverinfo: "skip" },
      dots("expected", { size: 9, color: colour("plot") }, { x: expected[0], y: expected[1] }),
      dots("got", { size: 9, symbol: "x", color: colour("bad") }, { x: got[0], y: got[1] }),
    ],
    layout: { xaxis: axis("real part"), yaxis: axis("imaginary part", { scaleanchor: "x" }) },
  };
}

function map({ shape, axes, steps, rows, wrong, extent }) {
  const down = axes.slice(0, -1);
  const narrow = extent.flatMap(([first, last], index) =>
    last - first + 1 < shape[index] ? [`${first === last ? first : `${first} to ${last}`} of axis ${index}`] : [],
  );
  const size = shape.reduce((a, b) => a * b);
  const edges = (cells, step, length) => Array.from({ length: cells + 1 }, (_, i) => Math.min(i * step, length) - 0.5);
  const width = shape[axes.at(-1)];
  const gap = rows[0].length <= 64 && rows.length <= 32 ? 1 : 0;
  const frame = (length) => ({ showgrid: false, zeroline: false, tickformat: "d", ...(length < 12 && { dtick: 1 }) });
  const digits = rows.map((row) => [...row].map(Number));
  return {
    caption:
      `Wrong positions before shrinking: ${wrong.toLocaleString("en")} of ${count(size, "element")} in [${shape.join(", ")}]` +
      `${narrow.length ? `, all at ${narrow.join(" and ")}` : ""}.` +
      (steps[0] * steps[1] > 1 ? ` A cell is ${steps.join(" × ")} elements, and is paler if only some are wrong.` : ""),
    traces: [
      {
        type: "heatmap",
        // Cells are of one width, so that a tail of one element isn't drawn as a hairline.
        x: edges(rows[0].length, steps[1], Infinity),
        y: edges(rows.length, steps[0], Infinity),
        z: digits,
        zmin: 0,
        zmax: 9,
        text: digits.map((row) => row.map((digit) => (digit === 9 ? "wrong" : digit ? "partly wrong" : "right"))),
        hovertemplate: "%{y:.0f}, %{x:.0f}: %{text}<extra></extra>",
        colorscale: [
          [0, colour("line")],
          [0.1, colour("bad-half")],
          [1, colour("bad")],
        ],
        showscale: false,
        xgap: gap,
        ygap: gap,
      },
    ],
    layout: {
      height: down.length ? 320 : 130,
      xaxis: axis(`axis ${axes.at(-1)}`, frame(width)),
      yaxis: axis(down.length > 1 ? `axes ${down.join(", ")}, flattened` : `axis ${down}`, {
        ...frame(size / width),
        autorange: "reversed",
        visible: down.length > 0,
      }),
    },
  };
}

function histogram({ runs, counts }) {
  const LAST = 25;
  const most = Math.min(Math.max(4, ...counts.flatMap((own) => Object.keys(own).map(Number))), LAST);
  const powers = Array.from({ length: most + 1 }, (_, power) => power);
  const label = (power) => (power === LAST ? "more" : `≤ ${power > 14 ? short(2 ** power / 2) : 2 ** power / 2}`);
  const traces = counts.map((own, run) => {
    const y = powers.map(() => 0);
    for (const [power, cases] of Object.entries(own)) y[Math.min(power, LAST)] += cases;
    const marker = {
      color: colour(run === counts.length - 1 ? "plot" : "quiet"),
      pattern: { shape: run < counts.length - 1 ? "/" : "" },
    };
    return {
      type: "bar",
      name: runs[run],
      x: powers.map(label),
      y: y.map((cases) => cases || null),
      marker,
      texttemplate: "%{y}",
      textposition: "outside",
      cliponaxis: false,
    };
  });
  return {
    caption: "Cases by their worst error. Elements that are explained, and some that make a finding, are left out.",
    traces,
    layout: {
      height: 230,
      xaxis: axis("ULP", { type: "category", nticks: 12, showgrid: false }),
      yaxis: axis("cases"),
    },
  };
}

/** Each place is an input's name, what became of some of its values, their count, and their least and greatest size. */
function places({ places }) {
  const styles = {
    tried: { color: colour("plot"), symbol: "line-ns-open" },
    explained: { color: colour("soft"), symbol: "diamond-open" },
    unjudged: { color: colour("warn"), symbol: "square-open" },
  };
  const traces = Object.entries(styles).map(([kind, style]) => {
    const own = places.filter((place) => place[1] === kind);
    const thrice = (make) => own.flatMap((place) => [make(place, 3), make(place, 4), null]);
    const words = ([name, , values, low, high]) =>
      `${values ? `${values.toLocaleString("en")} ` : ""}${kind}: |${name}| from ${low} to ${high}`;
    const ends = { x: thrice((place, end) => place[end]), y: thrice(([name]) => `${name}: ${kind}`), text: thrice(words) };
    return dots(kind, { size: 6, ...style }, { ...ends, mode: "lines+markers", line: { color: style.color }, hoverinfo: "text" });
  });
  const lanes = new Set(places.map(([name, kind]) => `${name}: ${kind}`)).size;
  return {
    caption: "Where the explained and unjudged elements lie among the inputs. The text below has zeros, infinities and NaNs.",
    traces: traces.filter((trace) => trace.x.length),
    layout: {
      height: 90 + 26 * lanes,
      showlegend: false,
      xaxis: axis("size of the input", { type: "log", nticks: 6 }),
      yaxis: axis("", { type: "category", autorange: "reversed" }),
    },
  };
}

const PAINTERS = { curve, plane, pairs, map, histogram, places };

/** The keys + and - zoom a plot, the arrows pan it, and 0 resets it. */
function onPlotKey(event) {
  const plot = event.currentTarget;
  const [scale, shift] = { "+": [0.5, 0], "=": [0.5, 0], "-": [2, 0], ArrowLeft: [1, -0.25], ArrowRight: [1, 0.25] }[event.key] ?? [];
  if (event.ctrlKey || event.metaKey || event.altKey || (!scale && event.key !== "0")) return;
  event.preventDefault();
  if (!scale) return plot.parentElement.paint();
  const ranges = ["xaxis", "xaxis2"].flatMap((name) => {
    const [low, high] = plot.layout[name]?.range ?? [];
    const [middle, half] = [(low + high) / 2 + shift * (high - low), (scale * (high - low)) / 2];
    return low === undefined ? [] : [[`${name}.range`, [middle - half, middle + half]]];
  });
  Plotly.relayout(plot, Object.fromEntries(ranges));
}

async function loadPlotly() {
  document.head.append(make("script", { textContent: await unpack($("#plotly-source").textContent) }));
}

/** Appends a figure, and paints it. */
async function draw(parent, picture, finding) {
  const keys = { tabIndex: 0, role: "group", ariaLabel: "A plot. Zoom with + and -, pan with the arrows, reset with 0." };
  const [caption, plot] = [make("figcaption"), make("div", { className: "plot", onkeydown: onPlotKey, ...keys })];
  const figure = make("figure", { className: picture.kind }, caption, plot);
  parent.append(figure);
  figure.paint = () => {
    const painted = PAINTERS[picture.kind](picture, finding);
    caption.textContent = painted.caption;
    const layout = {
      height: 320,
      margin: { l: 10, r: 10, t: 30, b: 10 },
      paper_bgcolor: "transparent",
      plot_bgcolor: "transparent",
      font: { color: colour("ink"), family: "system-ui, sans-serif", size: 11 },
      legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" },
      modebar: { bgcolor: "transparent", color: colour("quiet"), activecolor: colour("ink") },
      ...painted.layout,
    };
    plot.style.height = `${layout.height}px`;
    const modeBarButtons = [["zoom2d", "pan2d", "autoScale2d", "resetScale2d"]];
    return Plotly.react(plot, painted.traces, layout, { responsive: true, displaylogo: false, modeBarButtons });
  };
  await (plotly ??= loadPlotly());
  if (figure.isConnected) await figure.paint();
}

const repaint = () => window.Plotly && $$("figure").forEach((figure) => figure.paint());
