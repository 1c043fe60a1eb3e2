// Block Kit's limits, which `emulate` doesn't check.
import { within } from "./front.ts";

function checkElement(element) {
  if (element.action_id) within("action_id", element.action_id.length, 255);
  if (element.placeholder) within("a placeholder", element.placeholder.text.length, 150);
  if (element.type === "button") {
    within("a button's text", element.text.text.length, 75);
    within("a button's value", element.value.length, 2000);
  }
  if (element.type === "plain_text_input") {
    within("max_length", element.max_length, 3000);
    within("initial_value", element.initial_value?.length ?? 1, element.max_length);
  }
  if (element.initial_date_time) within("initial_date_time", `${element.initial_date_time}`.length, 10, 10);
  if (element.options) {
    within(element.type, element.options.length, element.type.endsWith("select") ? 100 : 10);
    within("initial_options", element.initial_options?.length ?? 1, element.options.length);
    for (const option of element.options) {
      within("an option's text", option.text.text.length, 75);
      within("an option's value", option.value.length, 75);
    }
  }
}

function checkRichText({ elements }) {
  within("rich text", elements.length, Infinity);
  for (const section of elements) {
    if (!/^rich_text_(section|preformatted)$/.test(section.type)) throw new Error(`No ${section.type} here`);
    within(section.type, section.elements.length, Infinity);
    for (const { type, text } of section.elements) {
      if (type !== "text" || !text) throw new Error("Rich text holds a mention, a link or an empty run");
    }
  }
}

function checkBlocks(blocks, limit: number) {
  within("blocks", blocks.length, limit);
  const ids = blocks.flatMap((block) => block.block_id ?? []);
  within("repeated block ids", ids.length - new Set(ids).size, 0, 0);
  for (const block of blocks) {
    if (block.type === "rich_text") {
      checkRichText(block);
      continue;
    }
    if (block.text) within(`a ${block.type}`, block.text.text.length, block.type === "header" ? 150 : 3000);
    if (block.label) within("a label", block.label.text.length, 2000);
    if (block.hint) within("a hint", block.hint.text.length, 2000);
    if (block.elements) within(block.type, block.elements.length, block.type === "context" ? 10 : 25);
    if (block.type === "context") for (const { text } of block.elements) within("context", text.length, 3000);
    for (const element of block.elements ?? [block.element ?? {}]) checkElement(element);
  }
}

export function checkMessage({ text, blocks }) {
  within("text", text.length, 4000);
  if (!blocks) return;
  within("all blocks", blocks.length, 13_000);
  checkBlocks(JSON.parse(blocks), 50);
}

export function checkModal(view) {
  for (const part of ["title", "submit", "close"]) within(part, view[part].text.length, 24);
  within("private_metadata", view.private_metadata.length, 3000);
  checkBlocks(view.blocks, 100);
}
