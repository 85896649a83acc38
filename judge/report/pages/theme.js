// Follows the system until the button is pressed. Either change fires "themechange" on the document.
{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const announce = () => document.dispatchEvent(new Event("themechange"));
  systemIsDark.addEventListener("change", announce);
  document.getElementById("theme").addEventListener("click", () => {
    const settings = document.documentElement.dataset;
    const dark = settings.theme ? settings.theme === "dark" : systemIsDark.matches;
    settings.theme = dark ? "light" : "dark";
    announce();
  });
}
