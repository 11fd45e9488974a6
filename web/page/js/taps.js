// The second tap of a double tap must not land on whatever has just appeared under the finger.
const MILLISECONDS = 400;
const PIXELS = 16;

export function guardTaps() {
  let last = { at: -Infinity, x: 0, y: 0, control: "" };
  const guard = (/** @type {MouseEvent} */ tap) => {
    // A key press has no place, and a label hands its tap on to its field.
    if (tap.detail === 0 || !(tap.target instanceof Element) || tap.target.closest("label")) {
      return;
    }
    // A button that serves several forms says in `data-of` which one it is serving.
    const element = tap.target.closest("[data-key]");
    const control = ["data-key", "data-of"].map((name) => element?.getAttribute(name)).join();
    const isAgain =
      tap.timeStamp - last.at < MILLISECONDS && Math.hypot(tap.clientX - last.x, tap.clientY - last.y) < PIXELS;
    if (isAgain && control !== last.control) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      last = { at: tap.timeStamp, x: tap.clientX, y: tap.clientY, control };
    }
  };
  addEventListener("click", guard, { capture: true });
}
