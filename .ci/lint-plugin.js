// JavaScript engines may round these differently, so one replay would give different games.
const EXACT = new Set(['abs', 'ceil', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc', 'PI']);

const exactArithmetic = {
  create(context) {
    const refuse = (node, what) =>
      context.report({
        node,
        message: `${what} is not the same in every JavaScript engine. Use src/geometry or src/world/random.ts.`,
      });
    const power = (node) => node.operator.startsWith('**') && refuse(node, '**');
    return {
      BinaryExpression: power,
      AssignmentExpression: power,
      Identifier(node) {
        if (node.name === 'Math' && !EXACT.has(node.parent.property?.name))
          refuse(node, context.sourceCode.getText(node.parent));
      },
    };
  },
};

export default { meta: { name: 'halfstep' }, rules: { 'exact-arithmetic': exactArithmetic } };
