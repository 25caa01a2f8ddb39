import { showableCommand } from '../../src/model/text/command.ts';

test.each([
  [['bin/rails', 'db:migrate'], 'bin/rails db:migrate'],
  [['/usr/bin/python3', 'manage.py', 'migrate', '--no-input'], '/usr/bin/python3 manage.py migrate …'],
  [['sh', '-ec', 'npm run migrate && npm run seed'], 'sh … run migrate … run …'],
  [['npx', '-y', 'prisma', 'migrate', 'deploy'], 'npx … migrate deploy'],
  [['alembic', 'upgrade', 'head'], 'alembic upgrade head'],
  [['migrate', '--password', 'swordfish', 'down'], 'migrate … down'],
  [['migrate', '--password=migrate'], 'migrate …'],
  [['mysql', '-pswordfish'], 'mysql …'],
  [['sh', '-c', 'KEY=swordfish migrate'], 'sh … migrate'],
  [['migrate', 'postgres://migrator:swordfish@db/app'], 'migrate …'],
  [['bin/create-admin', 'admin', 'correct-horse-battery-staple'], 'bin/create-admin …'],
  [['htpasswd', '-b', '-c', 'file', 'admin', 'Swordfish'], 'htpasswd …'],
  [['Xk29fjq81'], '…'],
  [['migrate', 'migrator'], 'migrate …'],
])('%j is shown as %s', (command, expected) => {
  expect(showableCommand(command, ['user migrator'])).toBe(expected);
});
