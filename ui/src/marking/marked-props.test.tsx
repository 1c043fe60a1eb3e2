// @vitest-environment happy-dom
import { cleanup, render } from "@testing-library/react";
import { afterEach, expect, test } from "vitest";
import { Avatar } from "../components/avatar.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { Input, Textarea } from "../components/form.tsx";
import { Crumb, Page } from "../components/page.tsx";

afterEach(cleanup);
const all = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);

test("text, attributes and the tab's title are marked without a component asking", () => {
  render(
    <Page title={"a\u202Eb"} lead={<Crumb href="/">{"c\u200B"}</Crumb>}>
      <Avatar name={"\u2066d"} />
      <CopyBox label={"e\u200B"} text="👩‍💻 日本語" />
    </Page>,
  );
  expect(all("[data-mark]")).toEqual(["‹U+200B›", "‹U+202E›", "‹U+2066›"]);
  expect(document.querySelector("figure").getAttribute("aria-label")).toBe("e‹U+200B›");
  expect(all("code")).toEqual(["👩‍💻 日本語"]);
  expect(document.title).toBe("a‹U+202E›b · Askthread");
});

test("a box keeps the real characters and shows them marked beneath, unless they are a password", () => {
  render(
    <>
      <Textarea value={"bu\u200Bild"} />
      <Textarea value="build" />
      <Input type="password" value={"se\u200Bcret"} />
    </>,
  );
  expect(document.querySelector("textarea").value).toBe("bu\u200Bild");
  expect(all("[role=note] p:last-child")).toEqual(["bu‹U+200B›ild"]);
});

test("a very long line may break every thousand characters, but not inside an emoji", () => {
  const text = `${"あ".repeat(999)}👩‍💻${"い".repeat(1500)}\n${"short\n".repeat(500)}`;
  render(<CopyBox label="Long" text={text} />);
  const before = [...document.querySelectorAll("wbr")].map((each) => each.previousSibling.data.slice(-5));
  expect(before).toEqual(["👩‍💻", "いいいいい"]);
  expect(all("code")).toEqual([text]);
});
