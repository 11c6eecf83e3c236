export const enum Unit {
  Tab = 0x09,
  LineFeed = 0x0a,
  CarriageReturn = 0x0d,
  Space = 0x20,
}

/** What a code unit means for cutting a text into fragments. */
export const enum Role {
  Letter,
  /** It ends its fragment, so that it can stretch. */
  NoBreakSpace,
  /** Classes BK, CR, LF and NL (LB4, LB5). */
  HardBreak,
  // These stand between fragments.
  Space,
  Tab,
  SoftHyphen,
}

let roles: Uint8Array | undefined;

/** The role of each code unit. */
export function loadRoles(): Uint8Array {
  if (roles === undefined) {
    roles = new Uint8Array(0x10000);
    for (const unit of [0x0a, 0x0b, 0x0c, 0x0d, 0x85, 0x2028, 0x2029]) roles[unit] = Role.HardBreak;
    roles[Unit.Space] = Role.Space;
    roles[Unit.Tab] = Role.Tab;
    roles[0xa0] = Role.NoBreakSpace;
    roles[0xad] = Role.SoftHyphen;
  }
  return roles;
}

export const isDash = (unit: number): boolean =>
  unit === 0x2d || (unit >= 0x2010 && unit <= 0x2014);
