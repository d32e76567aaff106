// Panning is the browser's own scrolling; zooming changes the width of what scrolls.
const MOST_ZOOM = 2.5, DRAG_PIXELS = 6;
let last = null;  // how the map lay, so that a new page does not move it

export function fitMap() {
  const frame = document.querySelector(".map .window");
  if (!frame) return;
  const sheet = frame.firstElementChild, {width, across, focus} = frame.dataset, image = sheet.firstElementChild;
  const least = () => Math.min(frame.clientWidth / width, frame.clientHeight / image.getAttribute("height"));
  const before = last?.width === width ? last : null;
  let scale = before?.scale ?? Math.max(frame.clientWidth / width, Math.min(frame.clientWidth, 400) / across);
  const remember = () => last = {width, focus, scale, left: frame.scrollLeft, top: frame.scrollTop};

  function zoom(by, x = frame.clientWidth / 2, y = frame.clientHeight / 2) {
    const old = scale, left = frame.scrollLeft, top = frame.scrollTop;
    scale = Math.max(least(), Math.min(MOST_ZOOM, scale * by));
    sheet.style.width = `${width * scale}px`;
    frame.scrollTo((left + x) * scale / old - x, (top + y) * scale / old - y);
    remember();
  }
  function zoomAt(by, x, y) {
    const box = frame.getBoundingClientRect();
    zoom(by, x - box.left, y - box.top);
  }

  sheet.style.width = `${width * scale}px`;
  frame.style.height = `${frame.scrollHeight}px`;
  if (before) frame.scrollTo(before.left, before.top);
  if (focus && focus !== before?.focus) {
    const [x, y] = focus.split(",").map(each => each * scale);
    const top = frame.clientHeight >= sheet.offsetHeight ? 0 : y - frame.clientHeight / 2;
    frame.scrollTo({left: x - frame.clientWidth / 2, top, behavior: before ? "smooth" : "instant"});
  }
  remember();
  frame.onscroll = remember;
  for (const button of document.querySelectorAll("[data-zoom]")) button.onclick = () => zoom(button.dataset.zoom);
  frame.onwheel = event => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomAt(Math.exp(-event.deltaY / 300), event.clientX, event.clientY);
  };

  let spread = null, dragged = 0;
  frame.addEventListener("touchstart", () => spread = null, {passive: true});
  frame.addEventListener("touchmove", event => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches, now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (spread) zoomAt(now / spread, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
    spread = now;
  }, {passive: false});
  frame.onpointerdown = () => dragged = 0;
  frame.onpointermove = event => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    frame.scrollBy(-event.movementX, -event.movementY);
  };
  frame.onclick = event => dragged > DRAG_PIXELS && event.stopPropagation();
}
