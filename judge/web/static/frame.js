// Runs before the page is drawn, so that the chosen theme never flashes.
const preferences = {
  get(name) { try { return localStorage.getItem(name); } catch { return null; } },
  set(name, value) { try { localStorage.setItem(name, value); } catch { /* It lasts for this page. */ } },
};

// The theme follows the system until the button is pressed. A change fires "themechange".
{
  const root = document.documentElement, systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = (theme) => {
    if (theme) root.dataset.theme = theme;
    document.dispatchEvent(new Event("themechange"));
  };
  apply(preferences.get("theme"));
  systemIsDark.addEventListener("change", () => apply());
  addEventListener("storage", (event) => event.key === "theme" && apply(event.newValue));
  document.addEventListener("click", (event) => {
    if (!event.target.closest(".theme-switch")) return;
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches;
    apply(isDark ? "light" : "dark");
    preferences.set("theme", root.dataset.theme);
  });
  root.classList.toggle("on-mac", /Mac|iP/.test(navigator.platform));
}

// The cookie has taken over, so the key need not stay on show. But a page that another site linked
// to is reloaded without its cookie.
{
  const address = new URL(location);
  if (address.searchParams.has("key") && !document.referrer) {
    address.searchParams.delete("key");
    history.replaceState(null, "", address);
  }
}
