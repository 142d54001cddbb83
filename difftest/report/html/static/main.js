// Connects the controls of a run's page, and follows links within it.

function refresh() {
  showFindings();
  showGrid();
  showPanel();
}

function clearFilters() {
  for (const control of controls()) control.value = "";
}

/** A link is a finding's id, or op=...&dtype=...&mode=... for a cell. */
function follow(place) {
  const card = document.getElementById(place);
  if (card?.matches(".finding")) return reveal(card), true;
  const asked = new URLSearchParams(place);
  const op = grid.ops.indexOf(asked.get("op"));
  if (op < 0) return false;
  clearFilters();
  $("#mode").value = grid.modes.includes(asked.get("mode")) ? asked.get("mode") : "";
  saveFilters(location.hash);
  refresh();
  select({ op, dtype: asked.get("dtype") ?? undefined })?.focus();
  $("#ops").scrollIntoView();
  return true;
}

$("#more").onclick = showMore;
for (const button of $$(".unfold")) button.onclick = () => unfold(button);
$("#clear").onclick = () => (clearFilters(), saveFilters(), refresh());
document.addEventListener("toggle", ({ target }) => target.open && fill(target), true);

setUpGrid();
connect(refresh, follow);
// One may have been opened while the page was loading.
$$(".finding[open]").forEach(fill);
// In a longer list, an open card would push the others out of sight.
if (!location.hash && findings.length <= 3 && ["new", "broke"].includes(findings[0]?.status))
  findings[0].card.open = true;
