export function searchInputs({ any, name }) {
  const letter = () => any([...'abcdefghilmnoprstw']);
  return {
    commands: {},
    queries: {
      'search.find': () => ({ text: any([name(), letter(), `${letter()} ${letter()}`]) }),
    },
  };
}
