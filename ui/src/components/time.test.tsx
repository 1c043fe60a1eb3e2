// @vitest-environment happy-dom
import { act, cleanup, render } from "@testing-library/react";
import { expect, it, onTestFinished, vi } from "vitest";

it("a time that lies ahead counts down, unless a slow clock would explain it", async () => {
  vi.useFakeTimers({ now: 0, toFake: ["Date", "setInterval"] });
  onTestFinished(() => {
    cleanup();
    vi.useRealTimers();
  });
  const { Time } = await import("./time.tsx");
  const at = (seconds) => new Date(seconds * 1000).toISOString();
  const { container } = render(
    <>
      <Time at={at(50)} isDeadline />
      <Time at={at(70)} />
      <Time at={at(3)} />
    </>,
  );
  const after = (seconds) => {
    act(() => vi.advanceTimersByTime(seconds * 1000));
    return [...container.children].map((each) => each.textContent);
  };
  expect(after(0)).toEqual(["in 50s", "in 1m", "just now"]);
  expect(after(49)).toEqual(["in 1s", "in 21s", "just now"]);
  expect(after(20)).toEqual(["just now", "just now", "1m ago"]);
});
