export const EMAIL_MAX_LENGTH = 70;

const EMAIL =
  /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([\p{L}\d-]+\.)+[\p{L}\d-]{2,}$/u;

export const isEmail = (email: string): boolean =>
  email.length >= 6 && email.length <= EMAIL_MAX_LENGTH && EMAIL.test(email);

/** The same keys in the Russian and the English layout. */
const RUSSIAN_KEYS = 'йцукенгшщзхъфывапролджэячсмитьбюёЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ"';
const ENGLISH_KEYS = 'qwertyuiop[]asdfghjkl;\'zxcvbnm,.`QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>~@';

/** What was meant by someone who forgot to switch the keyboard. The length stays the same. */
export const inEnglishLayout = (typed: string): string =>
  typed.replaceAll(/[а-яё"]/gi, (key) => ENGLISH_KEYS[RUSSIAN_KEYS.indexOf(key)]);
