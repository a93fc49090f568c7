import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { encodeQR } from 'qr';
import {
  inviteCall,
  type Member,
  membersCall,
  revokeCall,
} from '../../../contract/staff/access.ts';
import { type Role, ROLES } from '../../../contract/staff/staff-call.ts';
import { Form, FormDialog } from '../../staff/form.tsx';
import page from '../../staff/page.module.css';
import { Awaiting, Card, Page } from '../../staff/page.tsx';
import { callStaff, useSession, useStaffAnswer } from '../../staff/staff-calls.ts';
import { Badge } from '../../ui/badge.tsx';
import { TextField } from '../../ui/field.tsx';
import { SelectField } from '../../ui/select-field.tsx';

type Invitee = Omit<Member, 'id'>;

export default function TeamScreen(): ReactNode {
  const { t } = useTranslation();
  const me = useSession().value;
  const reading = useStaffAnswer(membersCall, {});
  const [invited, setInvited] = useState<Invitee & { link: string }>();

  async function invite({ email, name, role }: Invitee): Promise<void> {
    const { link } = await callStaff(inviteCall, { email, name, role });
    setInvited({ email, name, role, link });
  }

  return (
    <Page title={t('staff.section.team')}>
      <div className={page.columns}>
        <Card title={t('staff.team.invite-title')}>
          <Form
            action={t('staff.team.invite')}
            submit={({ field }) =>
              invite({ email: field('email'), name: field('name'), role: field('role') as Role })
            }
          >
            <TextField label={t('staff.team.name')} name="name" maxLength={70} required />
            <TextField label={t('form.email')} name="email" type="email" required />
            <SelectField label={t('staff.team.role')} name="role">
              {ROLES.map((role) => (
                <option key={role} value={role}>
                  {t(`staff.role.${role}`)}
                </option>
              ))}
            </SelectField>
            <small className={page.soft}>{t('staff.team.roles-about')}</small>
          </Form>
        </Card>
        {invited && <Invitation key={invited.link} {...invited} />}
      </div>
      {!reading.value && <Awaiting reading={reading} />}
      <ul className={page.list} hidden={!reading.value}>
        {reading.value?.map((member) => (
          <li key={member.id} className={page.item}>
            <span className={page.main}>
              <b>{member.name}</b>
              <small>
                {member.email} · {t(`staff.role.${member.role}`)}
              </small>
            </span>
            {!member.signedIn && <Badge tone="neutral">{t('staff.team.signed-out')}</Badge>}
            <div className={page.row}>
              <Form action={t('staff.team.new-link')} look="plain" submit={() => invite(member)} />
              {member.id !== me?.id && <Revoke member={member} />}
            </div>
          </li>
        ))}
      </ul>
    </Page>
  );
}

function reveal(part: HTMLElement | null): void {
  part?.scrollIntoView({ block: 'center' });
}

/** An usher can scan the code off the manager's screen, and needs no mail. */
function Invitation({ name, email, link }: Invitee & { link: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Card title={t('staff.team.link-title', { name })}>
      <output>{t('staff.team.link-about', { email })}</output>
      <img
        ref={reveal}
        src={encodeQR(link, 'data-url', { scale: 4, border: 4 })}
        alt={t('staff.team.link-code')}
      />
      <TextField
        label={t('staff.team.link')}
        value={link}
        readOnly
        onFocus={({ target }) => target.select()}
      />
    </Card>
  );
}

function Revoke({ member }: { member: Member }): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog
      opener={t('staff.team.revoke')}
      title={member.name}
      action={t('staff.team.revoke')}
      submit={async () => {
        await callStaff(revokeCall, { memberId: member.id });
      }}
    >
      <p>{t('staff.team.revoke-about')}</p>
    </FormDialog>
  );
}
