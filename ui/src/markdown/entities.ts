export const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;

const reader = document.createElement("span");

function read(entity: string): string {
  // Safe: the pattern lets no tag through.
  reader.innerHTML = entity;
  const text = reader.textContent;
  // HTML would also read the start of an unknown name, such as `&not` in `&nothing;`.
  return text && (text === ";" || !text.endsWith(";")) ? text : entity;
}

export const withEntitiesRead = (text: string): string => text.replace(ENTITY, read);
