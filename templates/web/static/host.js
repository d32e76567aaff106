document.body.classList.add("with-script");
addEventListener("click", async ({target}) => {
  if (!target.dataset.copied) return;
  const field = target.closest(".blank, .group").querySelector("input, textarea");
  target.dataset.label ??= target.textContent;
  field.select();
  // A page with no HTTPS has only the older call.
  await (navigator.clipboard?.writeText(field.value) ?? document.execCommand("copy"));
  target.textContent = target.dataset.copied;
  setTimeout(() => target.textContent = target.dataset.label, 1500);
});
