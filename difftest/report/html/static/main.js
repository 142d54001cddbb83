// Connects the controls, and follows links within the page.

function refresh() {
  room = FIRST_PAGE;
  showFindings();
  showGrid();
}

function clearFilters() {
  for (const control of $$("#search, select")) control.value = "";
  onlyState = null;
}

/** A link is a finding's id, or op=...&dtype=...&mode=... for a cell. */
function follow() {
  const hash = location.hash.slice(1);
  const card = document.getElementById(hash);
  if (card?.matches(".finding")) return reveal(card);
  const asked = new URLSearchParams(hash);
  const op = grid.ops.indexOf(asked.get("op"));
  if (op < 0) return;
  clearFilters();
  $("#mode").value = grid.modes.includes(asked.get("mode")) ? asked.get("mode") : "";
  refresh();
  select({ op, dtype: asked.get("dtype") ?? undefined })?.focus();
  $("#ops").scrollIntoView();
}

$("#search").oninput = refresh;
$("#more").onclick = showMore;
$("#clear").onclick = () => (clearFilters(), refresh(), showPanel());
for (const control of $$("select")) control.onchange = () => (refresh(), showPanel());

document.addEventListener("toggle", ({ target }) => target.open && fill(target), true);
document.addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) copy(target);
  // No event tells of a link to where the page is already.
  if (target.matches("a") && target.href === location.href) follow();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input")) return;
  event.preventDefault();
  $("#search").focus();
});
addEventListener("hashchange", follow);

setUpGrid();
refresh();
showPanel();
document.documentElement.dataset.ready = "";
// One may have been opened while the page was loading.
$$(".finding[open]").forEach(fill);
if (location.hash) follow();
// In a longer list, an open card would push the others out of sight.
else if (findings.length <= 3 && ["new", "broke"].includes(findings[0]?.status)) findings[0].card.open = true;
