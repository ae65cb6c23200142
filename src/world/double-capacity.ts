/** Returns a copy of the array that is twice as long, with zeros in the new half. */
export function doubleCapacity(numbers: Int32Array): Int32Array {
  const larger = new Int32Array(numbers.length * 2);
  larger.set(numbers);
  return larger;
}
