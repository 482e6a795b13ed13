import type { Globs } from './globs.js'

/** Types whose policy usually consists of denials. */
export const MOSTLY_DENIES: Globs = 'aws_organizations_policy'
/** Types whose policy sets a limit, and grants nothing. */
export const ONLY_RESTRICTS: Globs = `${MOSTLY_DENIES} *boundary* *vpc_endpoint*`

export const EVERY_ACTION = /^\*(?::\*)?$/
export const ONE_SERVICE = /^[\w.-]+[:/]\*$/

/** Roles and managed policies that can do everything, or give themselves the right to. Case counts here. */
export const EVERY_RIGHT = [
  ...['*:policy/AdministratorAccess', '*:policy/IAMFullAccess', '*/AmazonEKSClusterAdminPolicy'],
  ...[
    'roles/owner',
    'roles/editor',
    'roles/resourcemanager.organizationAdmin',
    'roles/resourcemanager.*IamAdmin',
  ],
  ...['Owner', 'User Access Administrator', '*/roleDefinitions/8e3af657-a8ff-443c-a75c-2fe8c4bcb635'],
  ...['cluster-admin', 'ACCOUNTADMIN'],
]

/** Members that stand for everyone, or for everyone with an account. */
export const EVERYONE: Globs = `
  allUsers allAuthenticatedUsers *:allUsers *:allAuthenticatedUsers system:anonymous system:unauthenticated
  system:authenticated */groups/global/AllUsers */groups/global/AuthenticatedUsers`

/** OIDC issuers that sign tokens for anybody's pipeline, so that trusting one needs a condition on the caller. */
export const SHARED_ISSUERS: Globs = `
  */token.actions.githubusercontent.com */gitlab.com */app.terraform.io */agent.buildkite.com`

/** Condition keys that say who may call. Others, such as `aws:SecureTransport`, only say how. */
export const NAMES_THE_CALLER: Globs = `
  aws:Source* aws:Principal* aws:VpcSourceIp aws:Vpce* aws:userid aws:username *:CallerAccount
  s3:DataAccessPoint* sns:Endpoint elasticfilesystem:AccessedViaMountTarget *:sub *:job_workflow_ref
  *:repository* *:namespace_* *:project_* *:organization_*`

/** Actions that are usual on every resource: they read settings, send telemetry or cannot be narrowed. */
export const USUAL_ON_EVERYTHING: Globs = `
  *:Describe* *:List* *:Get* *:BatchGet* *:BatchCheck* *:Search* *:Lookup* *:View* cloudwatch:PutMetricData
  xray:Put* aps:RemoteWrite logs:CreateLog* logs:PutLogEvents logs:*LogDelivery logs:*Query
  logs:FilterLogEvents ssmmessages:* ec2messages:* ssm:UpdateInstanceInformation ec2:*NetworkInterface
  ec2:*PrivateIpAddresses ses:Send*`

/** Actions that match `USUAL_ON_EVERYTHING` and yet read stored data. */
export const READS_DATA: Globs = `
  s3:GetObject* s3:Get*Object* dynamodb:*GetItem secretsmanager:*GetSecretValue ssm:GetParameter*`
