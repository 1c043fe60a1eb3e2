import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { faultText } from "../faults.ts";
import { controlOf, entryOf, faultsOf, inTimeZone, valueIssues, valuesSent } from "./read-form.ts";

const formWith = (field, locale = "en") => ({
  text: "",
  fields: [controlOf({ name: "it", label: "It", required: false, ...field }, locale)],
  actions: [{ action: "respond", label: "Send", tone: "primary", sends: ["it"] }],
});

/** The value that is sent, or else what the person is told. */
function enter(field, entry, timeZone?) {
  const form = formWith(field);
  const fault = faultsOf(form, "respond", { it: entry }, timeZone).get("it");
  if (fault) return faultText(fault);
  return valuesSent(form, "respond", timeZone ? inTimeZone(form, { it: entry }, timeZone) : { it: entry }).it;
}

describe("a number", () => {
  const NOT_A_NUMBER = "Enter a number, such as 1200.5.";

  test.each([
    ["0", 0],
    ["-0", 0],
    [" 42 ", 42],
    ["１２００．５", 1200.5],
    ["－３", -3],
    ["−3", -3],
    ["ー３", -3],
    ["+7", 7],
    [".5", 0.5],
    ["1,5", 1.5],
    ["0,200", 0.2],
    ["2.345", 2.345],
    ["1.200,50", 1200.5],
    ["1,200.50", 1200.5],
    ["1,200,000", 1_200_000],
    ["1.200.000", 1_200_000],
    ["1 200", 1200],
    ["1\u202f200,5", 1200.5],
    ["1'200", 1200],
    ["1e-7", 1e-7],
    ["", undefined],
    ["1,200", "Do you mean 1200 or 1.2? Enter it that way."],
    ["１，２３４", "Do you mean 1234 or 1.234? Enter it that way."],
    ["-12.500", "Do you mean -12500 or -12.5? Enter it that way."],
    ["1200,000", "Do you mean 1200000 or 1200? Enter it that way."],
    ["about 1.200,50", NOT_A_NUMBER],
    ["1,20,0", NOT_A_NUMBER],
    ["1,200,5", NOT_A_NUMBER],
    ["0x10", NOT_A_NUMBER],
    ["Infinity", NOT_A_NUMBER],
    ["10²", NOT_A_NUMBER],
    ["1½", NOT_A_NUMBER],
    ["$5", NOT_A_NUMBER],
    ["12345678901234567890", "This can't be kept exactly. Enter at most 15 digits."],
    ["1e999", "This can't be kept exactly. Enter at most 15 digits."],
  ])("%j gives %j", (entry, expected) => {
    expect(enter({ type: "number" }, entry)).toBe(expected);
  });

  test.each([
    [{ max: 500 }, "500", 500],
    [{ max: 500 }, "501", "Enter at most 500."],
    [{ min: 1 }, "0", "Enter at least 1."],
    [{ above: 0 }, "0", "Enter more than 0."],
    [{ below: 1 }, "1", "Enter less than 1."],
    [{ integer: true }, "1.5", "Enter a whole number."],
    [{ multipleOf: 0.01 }, "0.07", 0.07],
    [{ multipleOf: 0.01 }, "0.075", "Enter a multiple of 0.01."],
    [{ required: true }, " ", "Fill this in."],
  ])("under %j, %j gives %j", (rules, entry, expected) => {
    expect(enter({ type: "number", ...rules }, entry)).toBe(expected);
  });

  test("any that fills a box in is read back as itself", () => {
    const field = { type: "number" };
    const property = fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(enter(field, entryOf(field, value))).toBe(value + 0);
    });
    fc.assert(property, { seed: 17, numRuns: 500 });
  });

  test("says its range", () => {
    const field = { type: "number", integer: true, above: 0, max: 500, help: "In USD" };
    expect(formWith(field).fields[0].help).toBe("In USD\nA whole number, more than 0, at most 500");
    expect(formWith(field, "ja").fields[0].help).toBe("In USD\n整数、0より大きい、500以下");
  });
});

test.each([
  ["2027-02-28", "2027-02-28"],
  ["2027/2/3", "2027-02-03"],
  ["２０２７年２月３日", "2027-02-03"],
  ["20270203", "2027-02-03"],
  ["28.02.2027", "2027-02-28"],
  ["2/28/2027", "2027-02-28"],
  ["3/3/2027", "2027-03-03"],
  ["3rd March 2027", "2027-03-03"],
  ["Sept. 4, 2027", "2027-09-04"],
  ["2028-02-29", "2028-02-29"],
  ["03/04/2027", "Do you mean 2027-04-03 or 2027-03-04? Enter it that way."],
  ["2027-02-30", "There is no 2027-02-30. Check the calendar."],
  ["3/4/27", "Enter a date, such as 2030-01-31."],
  ["tomorrow", "Enter a date, such as 2030-01-31."],
  ["2026-12-31", "Enter 2027-01-01 or later."],
])("the date %j gives %j", (entry, expected) => {
  expect(enter({ type: "date", min: "2027-01-01" }, entry)).toBe(expected);
});

test.each([
  ["2027-03-01 18:00", "Asia/Tokyo", "2027-03-01T18:00:00+09:00"],
  ["2027年3月1日9時05分", "Asia/Tokyo", "2027-03-01T09:05:00+09:00"],
  ["2027-03-01T18:00", "UTC", "2027-03-01T18:00:00+00:00"],
  ["1 March 2027, 6:30 pm", "America/New_York", "2027-03-01T18:30:00-05:00"],
  ["2027-07-01 12:15 am", "America/New_York", "2027-07-01T00:15:00-04:00"],
  ["2027-03-01 18:00 UTC", "Asia/Tokyo", "2027-03-01T18:00:00Z"],
  ["2027-03-01T18:00:05.25+05:30", "Asia/Tokyo", "2027-03-01T18:00:05.25+05:30"],
  ["2027-03-01 18:00 GMT+9", undefined, "2027-03-01T18:00:00+09:00"],
  ["2027-03-01 18:00", undefined, "Add your time zone, as in 2027-03-01 18:00 +09:00."],
  ["2027-03-14 02:30", "America/New_York", "There is no 2027-03-14 02:30. Check the calendar."],
  [
    "2027-11-07 01:30",
    "America/New_York",
    "Do you mean 2027-11-07 01:30 -04:00 or 2027-11-07 01:30 -05:00? Enter it that way.",
  ],
  ["3/4/2027 9:00", "UTC", "Do you mean 2027-04-03 9:00 or 2027-03-04 9:00? Enter it that way."],
  [
    "2027-03-01 10:00-11:00",
    "UTC",
    "Do you mean 2027-03-01 10:00 or 2027-03-01 10:00 -11:00? Enter it that way.",
  ],
  [
    "2027-03-01 2:00pm–3",
    "UTC",
    "Do you mean 2027-03-01 14:00 or 2027-03-01 14:00 -03:00? Enter it that way.",
  ],
  ["2027-03-01 10:00 -11:00", "UTC", "2027-03-01T10:00:00-11:00"],
  ["2027-03-01 10:00:00-05:00", "UTC", "2027-03-01T10:00:00-05:00"],
  ["2027-03-01T10:00-05:00", "UTC", "2027-03-01T10:00:00-05:00"],
  ["2027-03-01 25:00", "UTC", "There is no 2027-03-01 25:00. Check the calendar."],
  ["2027-03-01 18:00 JST", "UTC", "Enter a date and a time, such as 2030-01-31 18:00."],
  ["2027-03-01", "UTC", "Enter a date and a time, such as 2030-01-31 18:00."],
])("the time %j in %s gives %j", (entry, timeZone, expected) => {
  expect(enter({ type: "date_time" }, entry, timeZone)).toBe(expected);
});

test("yes or no is never no by being passed over", () => {
  const answers = ["yes", "No", "true", undefined].map((entry) => enter({ type: "yes_no" }, entry));
  expect(answers).toEqual([true, false, true, undefined]);
  expect(enter({ type: "yes_no", required: true }, undefined)).toBe("Choose one.");
});

test.each([
  [
    ["c", "a", "b"],
    ["c", "a", "b"],
  ],
  ["3, 1, 2", ["c", "a", "b"]],
  ["３、１、２", ["c", "a", "b"]],
  ["2 > 3 > 1", ["b", "c", "a"]],
  ["3 1", "Give every option a place. Missing: B."],
  ["3 1 1", "“A” is there twice. Give it once."],
  ["3 1 4", "“4” is not among the options."],
  ["C first", "Enter the options' numbers in order, such as 2, 3, 1."],
  [undefined, "Give every option a place. Missing: A, B, C."],
])("the order %j gives %j", (entry, expected) => {
  const options = ["a", "b", "c"].map((id) => ({ id, label: id.toUpperCase() }));
  expect(enter({ type: "order", options, initial: ["a", "b", "c"] }, entry)).toEqual(expected);
});

test("an entry that can't be read is sent as it is, and not dropped", () => {
  expect(valuesSent(formWith({ type: "number" }), "respond", { it: "1,200" })).toEqual({ it: "1,200" });
});

describe("a field's own rule", () => {
  const TOO_EARLY = "End on the first day or later.";
  const fields = [
    { type: "date", name: "from", label: "From", required: false },
    {
      type: "date",
      name: "until",
      label: "Until",
      required: false,
      max: "2030-12-31",
      rule: ({ from = "", until }) => (until.localeCompare(from) < 0 ? TOO_EARLY : undefined),
    },
  ];
  const form = {
    text: "",
    fields: fields.map((field) => controlOf(field, "en")),
    actions: [{ action: "respond", label: "Send", tone: "primary", sends: ["from", "until"] }],
  };

  test.each([
    ["4 Feb 2030", "2030/2/3", TOO_EARLY],
    ["4 Feb 2030", "2030/2/4", undefined],
    ["4 Feb 2030", "", undefined],
    ["soon", "2030/2/3", undefined],
    ["4 Feb 2032", "2031/2/3", "Enter 2030-12-31 or earlier."],
  ])("from %j until %j, a person is told %j", (from, until, expected) => {
    const fault = faultsOf(form, "respond", { from, until }).get("until");
    expect(fault && faultText(fault)).toBe(expected);
  });

  test("binds a program too", () => {
    expect(valueIssues(fields, { from: "2030-02-04", until: null })).toEqual([]);
    expect(valueIssues(fields, { from: "2030-02-04", until: "2030-02-03" })).toEqual([
      {
        code: "breaks_rule",
        values: { text: TOO_EARLY },
        path: ["until"],
        message: `It is "2030-02-03". ${TOO_EARLY}`,
      },
    ]);
  });
});
