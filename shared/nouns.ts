import pluralize from 'pluralize';

/** In "men-at-arms" and "knights of the well", it is the first part that is counted. */
const inflecting = (inflect: (noun: string) => string) => (name: string) => {
  const tail = name.search(/[- ](at|of|in)[- ]/i);
  return tail > 0 ? inflect(name.slice(0, tail)) + name.slice(tail) : inflect(name);
};

export const pluralOf = inflecting(pluralize.plural);
export const singularOf = inflecting(pluralize.singular);
