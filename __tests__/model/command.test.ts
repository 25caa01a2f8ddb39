import { showableCommand } from '../../src/model/text/command.ts';

test.each([
  [['bin/rails', 'db:migrate'], 'bin/rails db:migrate'],
  [['python3', 'manage.py', 'migrate', '--no-input'], 'python3 manage.py migrate --no-input'],
  [['sh', '-c', 'npm run migrate && npm run seed'], 'sh -c npm run migrate && npm run seed'],
  [['migrate', '--password', 'swordfish', 'up'], 'migrate --password …'],
  [['migrate', '--password=swordfish'], 'migrate …'],
  [['mysql', '-pswordfish'], 'mysql …'],
  [['sh', '-c', 'KEY=swordfish migrate'], 'sh -c …'],
  [['migrate', 'postgres://app:swordfish@db/app'], 'migrate …'],
  [['migrate', 'Xk29fjq81'], 'migrate …'],
  [['migrate', 'sesame'], 'migrate …'],
])('%j is shown as %s', (command, expected) => {
  expect(showableCommand(command, ['open sesame'])).toBe(expected);
});
