// The page of `difftest accuracy`: its two plots, and its controls.

const LEAST_ULPS = 0.01;
const MOST_ULPS = 1e9;

/** Each of `rows` is a binade: its sign, exponent, largest error, share correctly rounded, and counts. */
function binades({ input, rows }) {
  const signs = [-1, 1].filter((sign) => rows.some((row) => row.sign === sign));
  const top = Math.ceil(Math.log10(Math.min(Math.max(2, ...rows.map((row) => row.ulps ?? 0)), MOST_ULPS)));
  const step = Math.ceil((top + 2) / 6);
  const lanes = { flushed: 10 ** (top + 0.6 * step), wrong: 10 ** (top + 1.2 * step) };
  const kinds = [
    [
      "largest error",
      { size: 4, color: colour("plot") },
      (row) => row.ulps !== null && Math.min(Math.max(row.ulps, LEAST_ULPS), MOST_ULPS),
      (row) => `${short(row.ulps)} ULP, ${row.share} correctly rounded`,
    ],
    [
      "flushed",
      { size: 6, symbol: "diamond-open", color: colour("quiet") },
      (row) => row.flushed && lanes.flushed,
      (row) => `${count(row.flushed, "value")} flushed`,
    ],
    [
      "wrong NaN, infinity or sign",
      { size: 7, symbol: "x", color: colour("bad") },
      (row) => row.wrong && lanes.wrong,
      (row) => `${count(row.wrong, "value")} wrong`,
    ],
  ];
  const traces = [];
  const layout = {};
  signs.forEach((sign, side) => {
    for (const [name, marker, height, words] of kinds) {
      const some = rows.filter((row) => row.sign === sign && height(row));
      const text = some.map((row) => `from ${sign < 0 ? "−" : ""}2<sup>${row.exponent}</sup>: ${words(row)}`);
      const showlegend = !traces.some((other) => other.name === name);
      const place = { xaxis: side ? "x2" : "x", x: some.map((row) => row.exponent), y: some.map(height) };
      if (some.length) traces.push(dots(name, marker, { ...place, text, hoverinfo: "text", legendgroup: name, showlegend }));
    }
    const exponents = rows.map((row) => row.exponent);
    const [least, most] = [Math.min(...exponents), Math.max(...exponents)];
    const range = [least - 0.5 - (most - least) / 50, most + 0.5 + (most - least) / 50];
    layout[side ? "xaxis2" : "xaxis"] = axis(`exponent of ${input} ${sign < 0 ? "&lt;" : "&gt;"} 0`, {
      range: sign < 0 ? range.toReversed() : range,
      zeroline: false,
      domain: signs.length > 1 ? [0.52 * side, 0.48 + 0.52 * side] : [0, 1],
    });
  });
  const ticks = [];
  for (let power = top; power > -2 + step / 2; power -= step) ticks.push(10 ** power);
  layout.yaxis = axis("error in ULP", {
    type: "log",
    range: [-2 - step / 4, top + 1.5 * step],
    tickvals: [LEAST_ULPS, ...ticks, lanes.flushed, lanes.wrong],
    ticktext: ["≤ 0.01", ...ticks.map((tick) => (tick === MOST_ULPS ? "≥ " : "") + short(tick)), "flushed", "wrong"],
  });
  const line = { color: colour("ink"), width: 1, dash: "dot" };
  layout.shapes = [{ type: "line", xref: "paper", x0: 0, x1: 1, y0: 0.5, y1: 0.5, line }];
  return {
    caption: `The largest error in each binade of ${input}. Correct rounding stays under the dotted line.`,
    traces,
    layout: { ...layout, showlegend: true },
  };
}

function errors({ labels, counts, shares }) {
  const bars = { x: labels, y: counts.map((own) => own || null), text: shares, marker: { color: colour("plot") } };
  return {
    caption: "Results by their error, on a log scale.",
    traces: [{ type: "bar", ...bars, textposition: "outside", cliponaxis: false, hoverinfo: "x+y" }],
    layout: {
      xaxis: axis("error in ULP", { type: "category", showgrid: false }),
      yaxis: axis("results", { type: "log", range: [-0.3, Math.log10(Math.max(...counts)) + 0.5] }),
    },
  };
}

Object.assign(PAINTERS, { binades, errors });

async function showPictures(card) {
  const { pictures } = card.dataset;
  if (!pictures) return;
  delete card.dataset.pictures;
  for (const picture of JSON.parse(await unpack(pictures))) draw($(".pictures", card), picture);
}

function refresh() {
  for (const own of $$("[data-name]")) own.hidden = !isFound(searchWords(), JSON.parse(own.dataset.name));
}

function follow(place) {
  const card = document.getElementById(place);
  if (card?.matches("details")) Object.assign(card, { open: true, hidden: false });
}

document.addEventListener("toggle", ({ target }) => target.open && showPictures(target), true);
connect(refresh, follow);
$$("details[open]").forEach(showPictures);
if (!location.hash && $$("details").length <= 3) for (const card of $$("details")) card.open = true;
