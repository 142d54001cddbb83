// What the controls of every page share: the search, the filters in the address, the keyboard, and links.

const searchWords = () => $("#search").value.toLowerCase().split(/\s+/).filter(Boolean);

/** A word may be any part of one of the names. In the text it must be whole, so that "exp" doesn't find "expected". */
function isFound(words, names, text = "") {
  const isWhole = (word) => new RegExp(`(?<!\\w)${word.replace(/\W/g, "\\$&")}(?!\\w)`).test(text);
  return words.every((word) => names.some((name) => name.includes(word)) || isWhole(word));
}

/** A key for sorting, by which what a word names exactly comes first. */
const nearness = (words, names) => (words.some((word) => names.includes(word)) ? 0 : 1);

const controls = () => $$("#search, select, input[type=hidden]");

function saveFilters(hash = "") {
  const query = new URLSearchParams(controls().flatMap(({ id, value }) => (value ? [[id, value]] : [])));
  history.replaceState(null, "", `${location.pathname}${query.size ? `?${query}` : ""}${hash}`);
}

function loadFilters() {
  const query = new URLSearchParams(location.search);
  for (const control of controls()) {
    control.value = query.get(control.id) ?? "";
    if (control.selectedIndex < 0) control.value = "";
  }
}

/** `refresh` shows what the controls choose. `follow` handles a link, and returns whether it knew the place. */
function connect(refresh, follow = () => false) {
  const arrive = () => {
    const place = location.hash.slice(1);
    const isKnown = !place || follow(place) || document.getElementById(place);
    Object.assign($("#lost"), { hidden: Boolean(isKnown), textContent: `This page has nothing for the link #${place}.` });
  };
  for (const control of controls()) control.oninput = () => (saveFilters(), refresh());
  addEventListener("popstate", () => (loadFilters(), refresh()));
  addEventListener("hashchange", arrive);
  document.addEventListener("click", ({ target }) => {
    if (target.matches(".copy")) copy(target);
    // No event tells of a link to where the page is already.
    if (target.matches("a") && target.href === location.href) setTimeout(arrive);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input")) return;
    event.preventDefault();
    $("#search").focus();
  });
  loadFilters();
  refresh();
  document.documentElement.dataset.ready = "";
  arrive();
}
