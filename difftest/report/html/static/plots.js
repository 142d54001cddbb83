// Each painter gives a caption, traces and a layout. Plotly is unpacked when the first plot is needed.

const FLOOR = 0.1;
const CEILING = 1e20;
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

function held(picture, finding) {
  const others = Object.entries(finding.at).filter(([name]) => name !== picture.input);
  const spelled = ([name, [real, imag]]) => `${name} = ${real}${Number(imag) === 0 ? "" : ` + ${imag}j`}`;
  return others.length ? `, at ${others.map(spelled).join(", ")}` : "";
}

function curve(picture, finding) {
  const points = picture.x
    .map((x, i) => ({ x, error: picture.errors[i], bound: picture.bounds[i], wrong: picture.wrong[i] === "1" }))
    .filter((point) => point.x);
  const own = Number(finding.at[picture.input][0]);
  const isPlaced = Number.isFinite(own) && own !== 0;
  // What is explained, such as a flushed subnormal, must not set the scale.
  const sizes = points.flatMap((point) => (point.wrong ? [point.error, point.bound] : [Math.min(point.bound, 1e4)]));
  const top = Math.ceil(Math.log10(Math.min(Math.max(10, finding.ulps ?? 0, ...sizes), CEILING)));
  const step = Math.ceil((top + 1) / 6);
  const lane = 10 ** (top + step);
  const height = (error) => (error === null ? lane : Math.min(Math.max(error, FLOOR), 10 ** top));
  const isOver = (point) => point.error === null || point.error > Math.max(point.bound ?? 0, 0.5);
  const kinds = [
    ["within the bound", (p) => !p.wrong && !isOver(p), { size: 5, color: colour("plot") }],
    [
      finding.against ? "neither is wrong" : "explained",
      (p) => !p.wrong && isOver(p),
      { size: 6, symbol: "diamond-open", color: colour("quiet") },
    ],
    ["wrong", (p) => p.wrong, { size: 7, symbol: "x", color: colour("bad") }],
  ];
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
    for (const [name, test, marker] of kinds) {
      const some = half.filter(test);
      const text = some.map(
        (p) => `${p.x}: ${amount(p.error, picture)}${p.bound ? `, ${short(p.bound)} allowed` : ""}`,
      );
      const y = some.map((point) => height(point.error));
      if (some.length) traces.push(dots(name, marker, { ...across(some), y, text, hoverinfo: "text" }));
    }
    if (isPlaced && Math.sign(own) === sign) {
      const error = finding.ulps ?? half.find((point) => Math.abs(point.x / own - 1) < 1e-3)?.error ?? null;
      traces.push(dots("this case", ring(), { xaxis, x: [Math.abs(own)], y: [height(error)], hoverinfo: "skip" }));
    }
    layout[side ? "xaxis2" : "xaxis"] = axis(`${picture.input} ${sign < 0 ? "&lt;" : "&gt;"} 0`, {
      type: "log",
      range: sign < 0 ? range.toReversed() : range,
      tickprefix: sign < 0 ? "−" : "",
      nticks: 5,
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
    range: [-1 - step / 3, top + step * (picture.in_ulps ? 1.4 : 0.4)],
    tickvals: [FLOOR, ...ticks, lane],
    ticktext: [picture.in_ulps ? "≤ 0.1" : "0", ...ticks.map((tick, i) => (i ? "" : "≥ ") + short(tick)), "NaN, inf"],
  });
  const wrong = points.filter((point) => point.wrong).length;
  const caption = `Error against ${picture.input}${held(picture, finding)}: ${wrong} of ${points.length} values are wrong.`;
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
    caption: `Error over the plane of ${picture.input}${held(picture, finding)}: ${wrong.length} of ${all.length} values are wrong. Shading is by modulus, and the axes are not to scale.`,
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

const PAINTERS = { curve, plane, pairs, map, histogram };

async function loadPlotly() {
  document.head.append(make("script", { textContent: await unpack($("#plotly-source").textContent) }));
}

/** Appends a figure, and paints it. */
async function draw(parent, picture, finding) {
  const [caption, plot] = [make("figcaption"), make("div", { className: "plot" })];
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
