// Runs before the first paint, so that a dark room is not lit by a flash of the light theme.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    let chosen = "auto";
    try {
      chosen = JSON.parse(localStorage.getItem("mexican-train:theme") ?? '"auto"');
    } catch {
      // Without storage, follow the device.
    }
    const isDark = chosen === "auto" ? system.matches : chosen === "dark";
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  };
  apply();
  system.addEventListener("change", apply);
  // Chosen here, in another tab, or while this page waited behind the Back button.
  for (const event of ["themechange", "storage", "pageshow"]) addEventListener(event, apply);
}
