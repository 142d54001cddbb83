// The list of findings. It is all in the page already: this filters it, and fills in a card when it is opened.

const FIRST_PAGE = 12;
const grid = JSON.parse(await unpack($("#grid-data").textContent));
const namesOf = new Map(grid.ops.map((op, index) => [op, grid.names[index]]));
const findings = $$(".finding").map((card) => ({ card, cause: card.closest(".cause"), ...card.dataset }));
const causes = Map.groupBy(findings, (finding) => finding.cause);
let room = FIRST_PAGE;

function matches(finding, chosen) {
  if (["dtype", "mode", "status", "symptom"].some((name) => chosen[name] && finding[name] !== chosen[name]))
    return false;
  if (!chosen.words.length) return true;
  const texts = () => $$(".title, .message, .accepted", finding.card).map((part) => part.textContent);
  finding.text ??= texts().join(" ").toLowerCase();
  const names = [...(namesOf.get(finding.op) ?? []), finding.card.id.toLowerCase(), $(".title b", finding.card).textContent];
  return isFound(chosen.words, names, finding.text);
}

/** A filter shows all that it matches. Without one, a cause shows its other dtypes and modes only on request. */
function showFindings() {
  const chosen = filters();
  const isFiltered = Object.values(chosen).some((value) => value.length);
  const matching = findings.filter((finding) => matches(finding, chosen));
  const isFolded = (finding) => !isFiltered && "folded" in finding && !finding.cause.isUnfolded;
  const near = (finding) => nearness(chosen.words, namesOf.get(finding.op) ?? []);
  const listed = matching.filter((finding) => !isFolded(finding)).sort((a, b) => near(a) - near(b));
  const shown = new Set(listed.slice(0, room));
  for (const [cause, own] of causes) {
    // A card that is being read stays, if it matches.
    for (const finding of own) finding.card.hidden = !shown.has(finding) && !(finding.card.open && matches(finding, chosen));
    cause.hidden = own.every((finding) => finding.card.hidden);
    cause.style.order = Math.min(...own.map(near));
    for (const button of $$(".unfold", cause)) button.hidden = !own.some(isFolded);
  }
  const rest = listed.length - shown.size;
  Object.assign($("#more"), { hidden: !rest, textContent: `Show ${rest > 100 ? "100 more of" : "the other"} ${rest}` });
  const all = $("#count").dataset.all;
  $("#count").textContent = isFiltered ? `${matching.length} of ${count(findings.length, "finding")}` : all;
}

/** Shows more cards, and moves the focus to the first of them. */
function showMore(_, cards = 100) {
  const seen = new Set($$(".finding:not([hidden])"));
  room += cards;
  showFindings();
  $$(".finding:not([hidden]) > summary")
    .find((summary) => !seen.has(summary.parentElement))
    ?.focus();
}

function unfold(button) {
  const cause = button.closest(".cause");
  cause.isUnfolded = true;
  showMore(null, causes.get(cause).length);
}

function fill(card) {
  return $$("[data-packed]", card).map(async (part) => {
    const { packed } = part.dataset;
    delete part.dataset.packed;
    const text = await unpack(packed);
    if (part.tagName === "PRE") return void (part.textContent = text);
    const finding = JSON.parse(text);
    for (const picture of finding.pictures) if (picture.kind in PAINTERS) draw(part, picture, finding);
  });
}

/** Whatever the filters say. */
function reveal(card) {
  Object.assign(card, { hidden: false, open: true });
  card.closest(".cause").hidden = false;
  $("summary", card).focus({ preventScroll: true });
  card.scrollIntoView();
}
