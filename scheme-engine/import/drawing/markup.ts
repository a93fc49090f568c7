import { rememberLast } from '../../model/remember-last.ts';
import { ATTRIBUTES, INHERITED_PROPERTIES, OWN_PROPERTIES } from '../svg/allow-list.ts';
import type { SvgElement } from '../svg/tree.ts';
import { oneOf, whole } from '../words.ts';

/** The attributes in which drawing programs keep the name of a shape, the most faithful first. */
export const NAME_ATTRIBUTES = ['inkscape:label', 'data-name', 'serif:id', 'id'];

/** What drawing programs, browsers and web frameworks add of their own accord. */
const PRESENTATION = whole(`class(?:Name)? style transform.* display cursor tabindex role focusable
  version baseProfile pathLength isolation xml.* .*-(?:rendering|effect|events|background)
  (?:inkscape|sodipodi|xlink|serif|sketch|figma|krita|adobe|osb|bx|ev|[aivx]):.*
  (?:fill|stroke|clip|font)[A-Z].* data-v-.* _ng.* data-(?:old|original)[-_].*`);
/** A circle may be a part of a theatre, so only `circle12` is made up. Model-written. */
const SHAPE_WORD = oneOf(`svg use path rect(?:angle)? circle(?=\\d) ellipse oval polygon polyline
  line shape vector group frame layer page artboard union subtract mask clip fill symbol component
  combined.shape xmlid svgid calque capa ebene livello camada laag warstwa слой группа овал эллипс
  прямоугольник контур 图层`);
const MADE_UP_NAME = new RegExp(
  `^(?:_\\d{7,}|#?(?:${SHAPE_WORD})(?:[\\s\\d_-]|copy|копия)*)$`,
  'i',
);
/** `G7`, and `g7` on anything but a group, is a seat in row G. */
export const MADE_UP_GROUP = /^#?g\d[\d-]*$/;
const ESCAPE = /_x([\dA-F]{2,4})_/gi;
/** Illustrator adds `_4_`, or a long serial, to a name that is already taken. */
const COPY_SUFFIX = /_\d+_$/;

/** Whether an attribute was put there by a person or a ticket system, and not to draw. */
export function isData(element: SvgElement, name: string): boolean {
  if (name === 'r') return element.name !== 'circle';
  if (element.name === 'a' && name.endsWith('href')) return true;
  const isKnown =
    ATTRIBUTES.has(name) || INHERITED_PROPERTIES.has(name) || OWN_PROPERTIES.has(name);
  return !isKnown && !NAME_ATTRIBUTES.includes(name) && !PRESENTATION.test(name);
}

export function carriesData(element: SvgElement): boolean {
  if (element.title !== '') return true;
  for (const name in element.attributes) if (isData(element, name)) return true;
  return false;
}

export function classesOf({ attributes }: SvgElement): string[] {
  return (attributes.class ?? attributes.className)?.match(/\S+/g) ?? [];
}

/** Reads an attribute as it was typed. A name that the drawing program made up counts as none. */
export function attributeReader(name: string): (element: SvgElement) => string {
  if (NAME_ATTRIBUTES.includes(name)) return (element) => typedName(element, name);
  return ({ attributes }) => withoutTags(attributes[name]?.trim() ?? '');
}

/** A tooltip may be written in HTML. */
const withoutTags = (value: string): string =>
  value.includes('<') ? value.replace(/(?:<[^<>]*>\s*)+/g, ' ').trim() : value;

function typedName({ name, attributes }: SvgElement, attribute: string): string {
  const value = attributes[attribute]?.trim();
  if (!value || (name === 'g' && MADE_UP_GROUP.test(value))) return '';
  return typedForm(value);
}

const typedForm = rememberLast((name: string) => {
  const typed = /_[xX]|_$/.test(name) ? unescaped(name) : name;
  return MADE_UP_NAME.test(typed) ? '' : typed;
});

function unescaped(id: string): string {
  // An escaped underscore must not be taken for a part of the suffix, nor the other way round.
  const pieces = id.split(ESCAPE);
  pieces[pieces.length - 1] = pieces[pieces.length - 1].replace(COPY_SUFFIX, '');
  return pieces
    .map((piece, i) => (i % 2 ? String.fromCharCode(parseInt(piece, 16)) : piece))
    .join('');
}

export function nameOf(element: SvgElement): string {
  for (const attribute of NAME_ATTRIBUTES) {
    const name = typedName(element, attribute);
    if (name !== '') return name;
  }
  return '';
}

/** Everything that might say in words what an element is. */
export function wordingOf(element: SvgElement): string {
  const { class: classes = element.attributes.className } = element.attributes;
  const name = nameOf(element);
  return name || element.title || classes ? `${name} ${element.title} ${classes ?? ''}` : '';
}
