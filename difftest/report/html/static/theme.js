// Light or dark: as the system has it, until the button is pressed. A browser may refuse to keep that choice.

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  if (typeof repaint === "function") repaint();
}

function chosenTheme(theme) {
  try {
    if (theme) localStorage.setItem("difftest theme", theme);
    return localStorage.getItem("difftest theme");
  } catch {
    return theme;
  }
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const usualTheme = () => chosenTheme() ?? (prefersDark.matches ? "dark" : "light");
prefersDark.addEventListener("change", () => setTheme(usualTheme()));
setTheme(usualTheme());
$("#theme").onclick = () => setTheme(chosenTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark"));
