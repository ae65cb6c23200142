/** The picture gives up this much of its size at most to have pixels that are all equal. */
const LEAST_SHARE = 0.75;

/** Screen pixels to each pixel of a picture, so that it fits the room without being stretched or cropped. */
export function zoomToFit(width: number, height: number, roomWidth: number, roomHeight: number): number {
  const most = Math.min(roomWidth / width, roomHeight / height);
  const whole = Math.floor(most + 1e-6);
  return whole >= most * LEAST_SHARE ? whole : most;
}
