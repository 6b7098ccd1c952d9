import { Host, Memory } from "@extism/as-pdk";
import { error_set } from "@extism/as-pdk/lib/env";
import { JSON } from "assemblyscript-json/assembly";

// A reading in this unit is (reading + offset) * size base units of its kind.
class Unit {
  constructor(public name: string, public one: string, public kind: string, public size: f64, public offset: f64 = 0) {}
}

const UNITS: Unit[] = [
  new Unit("millimeters", "millimeter", "length", 0.001),
  new Unit("centimeters", "centimeter", "length", 0.01),
  new Unit("meters", "meter", "length", 1),
  new Unit("kilometers", "kilometer", "length", 1000),
  new Unit("inches", "inch", "length", 0.0254),
  new Unit("feet", "foot", "length", 0.3048),
  new Unit("yards", "yard", "length", 0.9144),
  new Unit("miles", "mile", "length", 1609.344),
  new Unit("grams", "gram", "weight", 1),
  new Unit("kilograms", "kilogram", "weight", 1000),
  new Unit("ounces", "ounce", "weight", 28.349523125),
  new Unit("pounds", "pound", "weight", 453.59237),
  // US measures.
  new Unit("milliliters", "milliliter", "volume", 1),
  new Unit("liters", "liter", "volume", 1000),
  new Unit("teaspoons", "teaspoon", "volume", 4.92892159375),
  new Unit("tablespoons", "tablespoon", "volume", 14.78676478125),
  new Unit("cups", "cup", "volume", 236.5882365),
  new Unit("gallons", "gallon", "volume", 3785.411784),
  new Unit("Celsius", "Celsius", "temperature", 1),
  new Unit("Fahrenheit", "Fahrenheit", "temperature", 5.0 / 9.0, -32),
];

export function convert_units(): i32 {
  const input = <JSON.Obj>JSON.parse(Host.inputString());
  const amount = parseFloat(input.get("amount")!.stringify());
  const from = find(input.getString("from_unit")!.valueOf());
  const to = find(input.getString("to_unit")!.valueOf());
  if (from == null || to == null) return fail("I don't know that unit.");
  if (from.kind != to.kind) return fail(`I can't convert ${from.kind} to ${to.kind}.`);

  const result = ((amount + from.offset) * from.size) / to.size - to.offset;
  Host.outputMemory(Memory.allocateString(`${say(amount, from)} is ${say(rounded(result), to)}.`));
  return 0;
}

function find(name: string): Unit | null {
  for (let i = 0; i < UNITS.length; i++) {
    if (UNITS[i].name == name) return UNITS[i];
  }
  return null;
}

// Two decimals, or two significant digits for an amount that would round to nothing.
function rounded(amount: f64): f64 {
  if (Math.abs(amount) < 1e-9) return 0;
  const scale = Math.pow(10, Math.max(2, 1 - Math.floor(Math.log10(Math.abs(amount)))));
  return Math.round(amount * scale) / scale;
}

function say(amount: f64, unit: Unit): string {
  const figure = amount == Math.trunc(amount) ? (<i64>amount).toString() : amount.toString();
  const single = Math.abs(amount) == 1;
  const degrees = unit.kind != "temperature" ? "" : single ? "degree " : "degrees ";
  return `${figure} ${degrees}${single ? unit.one : unit.name}`;
}

function fail(sentence: string): i32 {
  error_set(Memory.allocateString(sentence).offset);
  return 1;
}

// Takes the place of AssemblyScript's abort, which expects a JavaScript host.
function crash(message: string | null, file: string | null, line: u32, column: u32): void {
  unreachable();
}
