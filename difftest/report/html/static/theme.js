// Light or dark: as the system has it, until the button is pressed.

function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  if (typeof repaint === "function") repaint();
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
setTheme(prefersDark.matches);
$("#theme").onclick = () => setTheme(document.documentElement.dataset.theme !== "dark");
