import 'slotmath';

declare module 'slotmath' {
  interface TypeOptions {
    exact: true;
  }
}
