// Filters the rows of the conformance page.

const rows = $$("#conformance tbody tr").map((row) => ({
  row,
  text: row.textContent.toLowerCase(),
  states: $$("td", row).map((cell) => cell.dataset.state),
}));

function refresh() {
  const words = $("#search").value.toLowerCase().split(/\s+/);
  const state = $("#state").value;
  for (const { row, text, states } of rows) {
    row.hidden = !words.every((word) => text.includes(word)) || Boolean(state && !states.includes(state));
  }
  $("#count").textContent = count(rows.filter(({ row }) => !row.hidden).length, "op");
}

$("#search").oninput = $("#state").onchange = refresh;
refresh();
document.documentElement.dataset.ready = "";
