import { formOf, kindOf } from "../../packages/shared/src/index.ts";
import { workedExampleOf } from "../../packages/shared/src/testing/index.ts";
import { cardTitled } from "../support/browser.ts";

/** The form only says where the controls are. */
async function enter(card, field, value, press) {
  const group = field.label ? card.getByRole("group", { name: field.label }) : card;
  switch (field.type) {
    case "text":
      return card.getByRole("textbox", { name: field.label }).first().fill(value);
    case "choice":
      return group
        .getByRole("radio")
        .nth(field.options.findIndex(({ id }) => id === value))
        [press]();
    case "multi_choice":
      for (const [index, { id }] of field.options.entries()) {
        const box = group.getByRole("checkbox", { disabled: false }).nth(index);
        if ((await box.isChecked()) !== value.includes(id)) await box[press]();
      }
      return;
    case "order":
      for (const [index, id] of value.entries()) {
        const name = `Place of ${field.options.find((each) => each.id === id).label}`;
        await group.getByRole("combobox", { name, exact: true }).selectOption({ label: `${index + 1}` });
      }
      return;
    case "per_item_choice":
      for (const { id, choice, reason } of value) {
        const name = field.choices.find((each) => each.id === choice).label;
        await group
          .getByRole("radio", { name })
          .nth(field.items.findIndex((item) => item.id === id))
          [press]();
        if (reason) await group.getByRole("textbox").last().fill(reason);
      }
  }
}

/** Gives a kind's worked example on a card titled with its kind's name, by clicking or tapping. */
export async function answerByClicking(page, asked, press = "click") {
  const card = cardTitled(page, asked.title);
  const { action, entries } = workedExampleOf(kindOf(asked));
  const { actions, fields } = formOf(asked);
  const button = card.getByRole("button", {
    name: actions.find((each) => each.action === action).label,
    exact: true,
  });
  await button.waitFor();
  // A later action shows its fields only once it is chosen.
  if (action !== actions[0].action && (await card.getByRole("textbox").count()) === 0) await button[press]();
  for (const field of fields.filter(({ name }) => name in entries))
    await enter(card, field, entries[field.name], press);
  await button[press]();
}
