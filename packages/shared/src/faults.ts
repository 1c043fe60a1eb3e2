// What is wrong with one value, as a code and values, so that each surface can say it in its reader's words.
import { type Locale, translations } from "./locale.ts";

/** What a bound counts: characters, a list's entries, picked options, or the value itself. */
type Origin = "string" | "array" | "selection" | "number" | "date";
type Bound = { origin: Origin; exclusive?: boolean; actual?: number };

/** The values that go with each code. */
export type FaultValues = {
  required: { origin?: "selection" };
  invalid_type: { expected: string; missing?: boolean };
  invalid_value: { allowed: unknown[] };
  invalid_format: { format: string };
  too_big: Bound & { maximum: number | string };
  too_small: Bound & { minimum: number | string };
  not_multiple_of: { divisor: number };
  too_many_digits: { maximum: number };
  /** Each reading is spelt so that it can be entered as it is. */
  ambiguous: { readings: string[] };
  no_such_time: { text: string };
  needs_time_zone: { example: string };
  unknown_id: { id: string };
  repeated: { id: string };
  needs_parent: { option: string; parent: string };
  needs_reason: { item?: string };
  undecided: { count: number; minimum: number };
  unranked: { options: string[] };
  /** A field's own `rule`, in the words that its kind gave. */
  breaks_rule: { text: string };
};

export type FaultCode = keyof FaultValues;
export type Fault = { [Code in FaultCode]: { code: Code; values: FaultValues[Code] } }[FaultCode];

export const fault = <Code extends FaultCode>(code: Code, values: FaultValues[Code]): Fault =>
  ({ code, values }) as Fault;

const FORMATS = translations<Record<string, string>>({
  en: {
    text: "some text",
    number: "a number, such as 1200.5",
    int: "a whole number",
    date: "a date, such as 2030-01-31",
    datetime: "a date and a time, such as 2030-01-31 18:00",
    email: "an e-mail address",
    url: "a full address, such as https://example.com",
    order: "the options' numbers in order, such as 2, 3, 1",
  },
  ja: {
    text: "テキスト",
    number: "数値（例：1200.5）",
    int: "整数",
    date: "日付（例：2030-01-31）",
    datetime: "日時（例：2030-01-31 18:00）",
    email: "メールアドレス",
    url: "完全なURL（例：https://example.com）",
    order: "選択肢の番号の並び（例：2, 3, 1）",
  },
});

const firstFew = (labels: string[]) => labels.slice(0, 3).join(", ") + (labels.length > 3 ? ", …" : "");

type Wording = { [Code in FaultCode]: (values: FaultValues[Code]) => string };

const en: Wording = {
  required: ({ origin }) => (origin ? "Choose one." : "Fill this in."),
  invalid_type: ({ expected, missing }) =>
    missing ? "Fill this in." : en.invalid_format({ format: expected }),
  invalid_value: () => "Choose one of the options.",
  invalid_format: ({ format }) => `Enter ${FORMATS.en[format] ?? "it in the form that this field takes"}.`,
  too_big: ({ origin, maximum, exclusive, actual }) =>
    ({
      string: actual
        ? `This has ${actual} characters. Shorten it to ${maximum}.`
        : `Enter at most ${maximum} characters.`,
      array: `Give at most ${maximum}.`,
      selection: `Select at most ${maximum}.`,
      number: `Enter ${exclusive ? "less than" : "at most"} ${maximum}.`,
      date: `Enter ${maximum} or earlier.`,
    })[origin],
  too_small: ({ origin, minimum, exclusive, actual }) =>
    ({
      string: actual === 0 || minimum === 1 ? "Fill this in." : `Enter at least ${minimum} characters.`,
      array: `Give at least ${minimum}.`,
      selection: `Select at least ${minimum}.`,
      number: `Enter ${exclusive ? "more than" : "at least"} ${minimum}.`,
      date: `Enter ${minimum} or later.`,
    })[origin],
  not_multiple_of: ({ divisor }) => `Enter a multiple of ${divisor}.`,
  too_many_digits: ({ maximum }) => `This can't be kept exactly. Enter at most ${maximum} digits.`,
  ambiguous: ({ readings }) => `Do you mean ${readings.join(" or ")}? Enter it that way.`,
  no_such_time: ({ text }) => `There is no ${text}. Check the calendar.`,
  needs_time_zone: ({ example }) => `Add your time zone, as in ${example}.`,
  unknown_id: ({ id }) => `“${id}” is not among the options.`,
  repeated: ({ id }) => `“${id}” is there twice. Give it once.`,
  needs_parent: ({ option, parent }) => `“${option}” needs “${parent}”. Select both or neither.`,
  needs_reason: ({ item }) => (item ? `Give a reason for “${item}”.` : "Give a reason."),
  undecided: ({ count, minimum }) => (minimum < count ? "Decide at least one item." : "Decide every item."),
  unranked: ({ options }) => `Give every option a place. Missing: ${firstFew(options)}.`,
  breaks_rule: ({ text }) => text,
};

const ja: Wording = {
  required: ({ origin }) => (origin ? "1つ選んでください。" : "入力してください。"),
  invalid_type: ({ expected, missing }) =>
    missing ? "入力してください。" : ja.invalid_format({ format: expected }),
  invalid_value: () => "選択肢から選んでください。",
  invalid_format: ({ format }) => `${FORMATS.ja[format] ?? "この欄の形式に合う値"}を入力してください。`,
  too_big: ({ origin, maximum, exclusive, actual }) =>
    ({
      string: `${actual ? `${actual}文字あります。` : ""}${maximum}文字以内にしてください。`,
      array: `${maximum}件までにしてください。`,
      selection: `選べるのは${maximum}件までです。`,
      number: `${maximum}${exclusive ? "未満" : "以下"}の値を入力してください。`,
      date: `${maximum}以前にしてください。`,
    })[origin],
  too_small: ({ origin, minimum, exclusive, actual }) =>
    ({
      string: actual === 0 || minimum === 1 ? "入力してください。" : `${minimum}文字以上入力してください。`,
      array: `${minimum}件以上にしてください。`,
      selection: `${minimum}件以上選んでください。`,
      number: `${minimum}${exclusive ? "より大きい" : "以上の"}値を入力してください。`,
      date: `${minimum}以降にしてください。`,
    })[origin],
  not_multiple_of: ({ divisor }) => `${divisor}の倍数を入力してください。`,
  too_many_digits: ({ maximum }) => `正確に保存できません。${maximum}桁以内で入力してください。`,
  ambiguous: ({ readings }) => `${readings.join("と")}のどちらですか？その形で入力してください。`,
  no_such_time: ({ text }) => `${text}は存在しません。`,
  needs_time_zone: ({ example }) => `タイムゾーンを付けてください（例：${example}）。`,
  unknown_id: ({ id }) => `「${id}」は選択肢にありません。`,
  repeated: ({ id }) => `「${id}」が重複しています。`,
  needs_parent: ({ option, parent }) => `「${option}」を選ぶには「${parent}」も選んでください。`,
  needs_reason: ({ item }) => (item ? `「${item}」の理由を入力してください。` : "理由を入力してください。"),
  undecided: ({ count, minimum }) =>
    minimum < count ? "少なくとも1件を判定してください。" : "すべての項目を判定してください。",
  unranked: ({ options }) => `すべての選択肢に順位を付けてください。未指定：${firstFew(options)}`,
  breaks_rule: ({ text }) => text,
};

const WORDING = translations({ en, ja });

export const hasWords = (code: string): code is FaultCode => Object.hasOwn(en, code);

/** A fault, said to a person beside its field. */
export const faultText = ({ code, values }: Fault, locale: Locale = "en"): string =>
  WORDING[locale][code](values as never);
