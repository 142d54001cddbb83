// Filters the rows of the conformance page.

const rows = $$("#conformance tbody tr").map((row) => ({
  row,
  names: JSON.parse(row.dataset.names),
  text: $$("summary, h3, pre, td > span:last-child", row)
    .map((part) => part.textContent.toLowerCase())
    .join(" "),
  states: $$("td", row).map((cell) => cell.dataset.state),
}));

connect(() => {
  const [words, state] = [searchWords(), $("#state").value];
  for (const { row, names, text, states } of rows) {
    row.hidden = !isFound(words, names, text) || Boolean(state && !states.includes(state));
  }
  const ordered = rows.toSorted((a, b) => nearness(words, a.names) - nearness(words, b.names)).map(({ row }) => row);
  const body = $("#conformance tbody");
  if (ordered.some((row, index) => body.children[index] !== row)) body.append(...ordered);
  $("#count").textContent = count(rows.filter(({ row }) => !row.hidden).length, "op");
});
