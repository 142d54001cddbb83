// The grid of ops by dtype, and the panel beside it. A cell shows the gravest state among the modes chosen.

const cellsOf = grid.ops.map(() => []);
for (const [op, dtype, mode, state, notes, accuracy, places] of grid.cells) {
  cellsOf[op].push({ dtype: grid.dtypes[dtype], mode: grid.modes[mode], state, notes, accuracy, places });
}
let selected = null;

const glyph = (state) => make("span", { className: `glyph ${state.tone}`, ariaHidden: "true" }, state.glyph);
const within = (op, dtype, mode) =>
  cellsOf[op].filter((cell) => (!dtype || cell.dtype === dtype) && (!mode || cell.mode === mode));

function gridRow(op, dtypes, states) {
  const name = make("th", { scope: "row", tabIndex: -1, title: grid.ops[op], place: { op } }, grid.ops[op]);
  const cells = dtypes.map((dtype) => {
    const state = grid.states[states.get(dtype)];
    if (!state) return make("td");
    const title = `${grid.ops[op]} ${dtype}: ${state.name}`;
    return make(
      "td",
      { className: state.tone, tabIndex: -1, title, ariaLabel: title, place: { op, dtype } },
      state.glyph,
    );
  });
  return make("tr", {}, name, ...cells);
}

function showGrid() {
  const chosen = filters();
  const matching = chosen.words.length ? findings.filter((own) => matches(own, chosen)) : [];
  const found = new Set(matching.map((own) => `${own.op} ${own.dtype}`));
  const totals = grid.states.map(() => 0);
  const onlyState = grid.states.findIndex((state) => state.name === $("#state").value);
  const rows = [];
  grid.ops.forEach((name, op) => {
    const cells = within(op, chosen.dtype, chosen.mode).filter(
      ({ dtype, mode }) => found.has(`${name} ${dtype}`) || isFound(chosen.words, grid.names[op], `${dtype} ${mode}`),
    );
    const states = new Map();
    for (const { dtype, state } of cells) {
      totals[state]++;
      // The state that was asked for shows even where another mode's is graver.
      if (states.get(dtype) === onlyState) continue;
      states.set(dtype, state === onlyState ? state : Math.min(state, states.get(dtype) ?? state));
    }
    if (cells.some((cell) => onlyState < 0 || cell.state === onlyState)) rows.push({ op, states });
  });
  const gravest = (row) => (row.gravest ??= Math.min(...row.states.values(), 3));
  const near = (row) => nearness(chosen.words, grid.names[row.op]);
  rows.sort((a, b) => near(a) - near(b) || gravest(a) - gravest(b));
  const dtypes = grid.dtypes.filter((dtype) => rows.some((row) => row.states.has(dtype)));
  const heads = dtypes.map((dtype) => make("th", { scope: "col" }, make("span", {}, dtype)));
  $("#grid").replaceChildren(
    make("thead", {}, make("tr", {}, make("td"), ...heads)),
    make("tbody", {}, ...rows.map((row) => gridRow(row.op, dtypes, row.states))),
  );
  const modes = chosen.mode || (grid.modes.length > 1 ? "all modes; a cell shows its gravest" : grid.modes[0]);
  $("#scope").textContent = rows.length ? `${count(rows.length, "op")} in ${modes}` : "No op matches.";
  $$("#legend button").forEach((button, state) => {
    button.ariaPressed = state === onlyState;
    $("b", button).textContent = totals[state].toLocaleString("en");
  });
  mark();
}

/** The grid is one stop for the Tab key: the chosen cell, or else the first. */
function mark() {
  for (const old of $$("#grid [tabindex='0']")) Object.assign(old, { tabIndex: -1, ariaSelected: null });
  const places = $$("#grid [tabindex]");
  const own = places.find(({ place }) => place.op === selected?.op && place.dtype === selected?.dtype);
  if (places.length) Object.assign(own ?? places[0], { tabIndex: 0, ariaSelected: own ? "true" : null });
  return own;
}

function cellLine(cell, label, isBrief) {
  const state = grid.states[cell.state];
  const notes = isBrief ? [] : cell.notes.map((note) => make("div", { className: "quiet" }, grid.texts[note]));
  return make("li", {}, glyph(state), ` ${label}: ${state.name}`, ...notes);
}

function showPanel() {
  const panel = $("#panel");
  if (window.Plotly) $$(".plot", panel).forEach((plot) => Plotly.purge(plot));
  if (!selected)
    return panel.replaceChildren(
      make(
        "p",
        { className: "quiet" },
        "Choose an op or a cell to see its errors in ULP and its findings. The arrow keys move, and Enter chooses.",
      ),
    );
  const { mode, dtype: only } = filters();
  const { op, dtype = only } = selected;
  const cells = within(op, dtype, mode);
  panel.replaceChildren(make("h3", {}, [grid.ops[op], dtype, mode].filter(Boolean).join(" ")));
  const counts = grid.runs.map((_, run) => {
    const sum = {};
    for (const cell of cells)
      for (const [power, cases] of Object.entries(cell.accuracy[run])) sum[power] = (sum[power] ?? 0) + cases;
    return sum;
  });
  if (counts.some((own) => Object.keys(own).length)) draw(panel, { kind: "histogram", runs: grid.runs, counts });
  else panel.append(make("p", { className: "quiet" }, "No errors in ULP: no finite floats were compared."));
  const places = cells.flatMap((cell) => cell.places);
  if (places.length) draw(panel, { kind: "places", places });
  const own = findings.filter((finding) => finding.op === grid.ops[op] && matches(finding, { dtype, mode, words: [] }));
  const link = ({ card, status }) =>
    make(
      "li",
      {},
      make("span", { className: `badge ${status}` }, status),
      " ",
      make("a", { href: `#${card.id}` }, $(".title", card).textContent),
    );
  const label = (cell) => [dtype ? "" : cell.dtype, cell.mode].join(" ").trim();
  panel.append(
    make("ul", {}, ...own.map(link), ...cells.map((cell) => cellLine(cell, label(cell), cells.length > 24))),
  );
}

function select(place) {
  selected = place;
  showPanel();
  return mark();
}

function onGridKey(event) {
  const from = event.target;
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    return select(from.place);
  }
  const row = [...from.parentElement.cells];
  const column = [...$("#grid tbody").rows].map((own) => own.cells[from.cellIndex]);
  const after = (line) => line.slice(line.indexOf(from) + 1);
  const ways = {
    ArrowRight: after(row),
    ArrowLeft: after(row.toReversed()),
    ArrowDown: after(column),
    ArrowUp: after(column.toReversed()),
    Home: row,
    End: row.toReversed(),
  };
  if (!(event.key in ways)) return;
  event.preventDefault();
  const next = ways[event.key].find((cell) => cell.place) ?? from;
  from.tabIndex = -1;
  Object.assign(next, { tabIndex: 0 }).focus();
}

function setUpGrid() {
  for (const name of ["dtype", "mode"]) $(`#${name}`).append(...grid[`${name}s`].map((own) => new Option(own)));
  grid.states.forEach((state) => {
    const onclick = () => {
      $("#state").value = $("#state").value === state.name ? "" : state.name;
      saveFilters();
      showGrid();
    };
    $("#legend").append(make("button", { title: state.meaning, onclick }, glyph(state), ` ${state.name} `, make("b")));
  });
  $("#grid").addEventListener("click", ({ target }) => target.place && select(target.place));
  $("#grid").addEventListener("keydown", (event) => event.target.place && onGridKey(event));
}
