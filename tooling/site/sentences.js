import { ReflectionKind } from 'typedoc';

/** Its members are those of a canvas, and mean what they mean there. */
const MIRRORS = ['DrawingContext'];

const isDescribed = (each) =>
  [each, each.getSignature, ...(each.signatures ?? [])].some((part) => part?.hasComment());

/** A type with no name, such as `{ x, y }`, shares the sentence of its owner, unless it is an argument. */
const sharesSentence = ({ parent }) =>
  parent.kindOf(ReflectionKind.TypeLiteral)
    ? !parent.parent.kindOf(ReflectionKind.Parameter)
    : MIRRORS.includes(parent.name);

/** The names of the exports, members and options that have no doc comment. */
export function undescribed(project) {
  const { SomeExport, SomeMember, Constructor, Module, Reference } = ReflectionKind;
  return project
    .getReflectionsByKind((SomeExport | SomeMember) & ~(Constructor | Module | Reference))
    .filter((each) => !isDescribed(each) && !sharesSentence(each))
    .map((each) => each.getFriendlyFullName());
}
