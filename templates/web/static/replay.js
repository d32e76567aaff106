document.body.classList.add("with-script");
const form = document.getElementById("steps"), slider = form.querySelector("input");
const [back, next] = form.querySelectorAll("button");

async function show(step) {
  slider.value = step;
  const wanted = slider.value, address = `replay?step=${wanted}`;
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const shown = page.getElementById("step");
  if (!shown) return;
  await document.adoptNode(shown).querySelector("img")?.decode().catch(() => {});
  if (slider.value !== wanted) return;
  document.getElementById("step").replaceChildren(...shown.children);
  form.querySelector("output").value = `${wanted} / ${slider.max}`;
  back.disabled = wanted === "0";
  next.disabled = wanted === slider.max;
  history.replaceState(null, "", address);
}

slider.onchange = () => show(slider.value);
form.onsubmit = event => {
  event.preventDefault();
  show(slider.valueAsNumber + (event.submitter === next ? 1 : -1));
};
addEventListener("keydown", event => {
  const way = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  if (way && event.target !== slider && !event.altKey) show(slider.valueAsNumber + way);
});
