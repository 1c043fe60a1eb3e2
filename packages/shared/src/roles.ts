/** Each may do all that the later ones may. */
export const MEMBER_ROLES = ["owner", "member", "viewer"] as const;
export type MemberRole = (typeof MEMBER_ROLES)[number];

export const outranks = (role: MemberRole, other: MemberRole): boolean =>
  MEMBER_ROLES.indexOf(role) < MEMBER_ROLES.indexOf(other);
