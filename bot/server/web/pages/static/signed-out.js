// Back can show this page from the browser's cache, and its text must not outlast a sign-out.
window.addEventListener("pageshow", () => {
  if (document.cookie.includes("ml-triage-signed-out=")) {
    document.querySelector("main").remove();
    location.replace("/playground");
  }
});
